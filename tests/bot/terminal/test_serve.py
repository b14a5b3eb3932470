import logging
from urllib.parse import quote

from bot.config import Config
from bot.terminal.serve import WithoutTokens


def test_no_spelling_of_a_token_survives_in_a_traceback():
    tokens = {"discord": {"token": "one.sample.token"}, "telegram": {"token": "42:other-sample"}}
    fault = OSError(f"one.sample.token at /bot42:other-sample or /bot{quote('42:other-sample')}")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, fault, None)})

    text = WithoutTokens(Config.model_validate(tokens)).format(record)

    assert (text.count("[token]"), "sample" in text) == (3, False)
