"""Table codes, which people read aloud, and tokens, which nobody should guess."""

import base64
import hashlib
import re
import secrets
import unicodedata
from random import Random

from dicetable.games.notation import plain_digits

# Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B, 6 G and U V there are no look-alikes.
CODE_LETTERS = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6
TOKEN_LENGTH = 32
# The Cyrillic and Greek letters that look like a code's, each with the Latin one that is meant.
LOOKALIKES = dict(zip("АСЕНКМРТХУΑΕΗΚΜΝΡΤΧΥ", "ACEHKMPTXYAEHKMNPTXY", strict=True))

_CLEAN = re.compile(r"[A-Z0-9]{1,100}")


def new_code(seed: str | None = None) -> str:
    random = secrets.SystemRandom() if seed is None else Random(hashed(f"code {seed}"))
    return "".join(random.choices(CODE_LETTERS, k=CODE_LENGTH))


def clean_code(typed: str) -> str:
    """A code in any case, with any spaces or dashes."""
    if _CLEAN.fullmatch(typed):
        return typed
    plain = plain_digits(unicodedata.normalize("NFKC", typed[:100]).upper())
    latin = (LOOKALIKES.get(c, c) for c in plain)
    return "".join(c for c in latin if c.isascii() and c.isalnum())


def new_token(seed: str | None = None) -> str:
    """Letters and digits only, as chat apps cut a dash off the end of a link."""
    bits = secrets.token_bytes() if seed is None else bytes.fromhex(hashed(f"token {seed}"))
    return base64.b32encode(bits)[:TOKEN_LENGTH].decode().lower()


def hashed(token: str) -> str:
    """Tokens are 160 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
