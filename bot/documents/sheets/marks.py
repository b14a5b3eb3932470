"""How results look in a table, on paper and on the web alike."""

from bot.documents.printing import Shade
from engine.crosstable import LOSSES, WINS, Mark

SHADES = dict.fromkeys(WINS, Shade.WIN) | dict.fromkeys(LOSSES, Shade.LOSS)
FORFEIT_SIGNS = {Mark.FORFEIT_WIN: "+", Mark.FORFEIT_LOSS: "−"}
