"""Table codes, which people read aloud, and tokens, which nobody should guess."""

import hashlib
import re
import secrets
import unicodedata

# Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B, 6 G and U V there are no look-alikes.
CODE_LETTERS = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6

_CLEAN = re.compile(r"[A-Z0-9]{1,100}")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def clean_code(typed: str) -> str:
    """A code in any case, with any spaces or dashes."""
    if _CLEAN.fullmatch(typed):
        return typed
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(c for c in plain if c.isascii() and c.isalnum())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """Tokens are 192 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
