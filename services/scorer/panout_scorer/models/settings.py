"""Where the model lives and how many cores it may use."""

from pathlib import Path
from typing import Self

from platformdirs import user_cache_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from panout.errors import InvalidInput


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PANOUT_", env_ignore_empty=True, frozen=True)

    model_dir: Path | None = None
    """A folder that already holds the model. When set, nothing is downloaded."""
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("panout"))
    threads: int | None = Field(default=None, ge=1, le=256)

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            fault = error.errors()[0]
            raise InvalidInput(f"PANOUT_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
