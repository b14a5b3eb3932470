"""Finds the place in an answer such as "we are in Szeged", "Pécsen vagyunk" or "İzmir'deyiz"."""

import re

_AROUND = re.compile(
    r"^(?:(?:i am|i'?m|we are|we'?re|it'?s|it is|(?:i|we) (?:live|play|meet)|(?:our|the) club is"
    r"|(?:my|our|the) (?:city|town) is|based|located|here|in|at|from|near|biz|ben|mi|én) )+"
    r"|(?: (?:time|vagyo?u?n?k|[ée]lek|[ée]l[üu]nk|lako[mk]|lakunk|j[áa]tszunk|mellett"
    r"|ya[şs][ıi]yoru[mz]|oturuyoru[mz]|oynuyoruz))+$",
    re.IGNORECASE,
)
# Turkish "in", with or without "I am" or "we are".
_TURKISH_IN = re.compile(r"'?[dt][ae](?:y[ıi][mz])?$", re.IGNORECASE)
_HUNGARIAN_IN = re.compile(r"(?:b[ae]n|[oeö]tt|[oeö]n)$", re.IGNORECASE)


def place_readings(text: str) -> list[str]:
    """The text itself comes first, as "Bergen" only seems to have an ending."""
    bare = _AROUND.sub("", " ".join(text.replace("’", "'").split()).strip(".!"))
    stems = _TURKISH_IN.sub("", bare), _HUNGARIAN_IN.sub("", bare), bare.removesuffix("n")
    return [each for each in dict.fromkeys((text, bare, *stems)) if each]
