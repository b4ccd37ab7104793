"""What the operator chooses about a server."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    """A limit of 0 is no limit."""

    host: str = "0.0.0.0"
    root_path: str = ""
    rate_limit: int = 30
    tables_per_address: int = 0
    sockets_per_address: int = 0
    expire_days: float | None = None
    trusted_proxies: tuple[str, ...] = ()
    seed: int | None = None
    # Where a tunnel or proxy shows this server, as in "https://example.org". The root path follows.
    public_origin: str = ""
