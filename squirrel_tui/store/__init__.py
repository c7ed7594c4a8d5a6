from importlib import import_module

from squirrel_tui.support.errors import Refused

try:
    import_module("sqlite3")
except ImportError:
    raise Refused("this Python was built without sqlite3; install one that has it") from None
