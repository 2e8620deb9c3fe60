"""The ledger: records predictions and keeps their status."""

import lazy_loader

# __init__.pyi lists the public names. Each loads at first use, so that commands start quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
