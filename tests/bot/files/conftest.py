from random import Random

import pytest


@pytest.fixture
def fixed_lots(monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
