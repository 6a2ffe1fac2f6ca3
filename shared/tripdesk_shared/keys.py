"""Signing keys on disk.

`<folder>/<signer>/<id>.pem` is a private key, mounted only into that signer's service.
`<folder>/public/<id>.pem` is its public half, mounted everywhere. An id starts with the
signer's name, and ids sort by age.
"""

import time
from pathlib import Path
from typing import Any, Literal, get_args

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from jose import JOSEError, jwk, jwt
from jose.backends.base import Key

from tripdesk_shared.errors import Unauthenticated

ALGORITHM = "ES256"
ISSUER = "tripdesk"
RELOAD_SECONDS = 10

Signer = Literal["gateway", "agent"]


def add_key(folder: Path, signer: Signer) -> str:
    key = ec.generate_private_key(ec.SECP256R1())
    key_id = f"{signer}-{time.time_ns()}"
    pem = serialization.Encoding.PEM
    halves = {
        "public": key.public_key().public_bytes(
            pem, serialization.PublicFormat.SubjectPublicKeyInfo
        ),
        signer: key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        ),
    }
    for name, content in halves.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        draft = folder / name / f"{key_id}.new"
        draft.touch(0o644 if name == "public" else 0o600)
        draft.write_bytes(content)
        draft.rename(draft.with_suffix(".pem"))
    return key_id


def ensure_keys(folder: Path) -> None:
    for signer in get_args(Signer):
        if not any((folder / signer).glob("*.pem")):
            add_key(folder, signer)


class _KeyFolder:
    """Parsed keys (parsing costs more than signing), read again as the folder changes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._keys: dict[str, Key] = {}
        self._read_at = float("-inf")

    def keys(self, max_age: float = RELOAD_SECONDS) -> dict[str, Key]:
        if not self._keys or time.monotonic() - self._read_at > max_age:
            self._keys = {
                path.stem: self._keys.get(path.stem) or jwk.construct(path.read_text(), ALGORITHM)
                for path in self._folder.glob("*.pem")
            }
            self._read_at = time.monotonic()
        return self._keys


class SigningKeys(_KeyFolder):
    def __init__(self, folder: Path, signer: Signer) -> None:
        super().__init__(folder / signer)

    def sign(self, claims: dict[str, Any], *, audience: str, seconds: int) -> str:
        keys = self.keys()
        if not keys:
            raise FileNotFoundError(f"No signing key in {self._folder}.")
        newest, now = max(keys), int(time.time())
        claims = {**claims, "iss": ISSUER, "aud": audience, "iat": now, "exp": now + seconds}
        return jwt.encode(claims, keys[newest], ALGORITHM, headers={"kid": newest})


class PublicKeys(_KeyFolder):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "public")

    def verify(self, token: str, *, audience: str) -> tuple[str, dict[str, Any]]:
        """Who signed the token, and its claims."""
        try:
            key_id = jwt.get_unverified_header(token)["kid"]
            key = self.keys().get(key_id) or self.keys(max_age=0.05)[key_id]
            # python-jose checks `exp` and `aud` only where they are present, unless told.
            required = {"require_exp": True, "require_aud": True, "require_sub": True}
            claims = jwt.decode(token, key, [ALGORITHM], required, audience, ISSUER)
        except (JOSEError, KeyError, TypeError, ValueError, RecursionError):
            raise Unauthenticated("The token is not valid, or has expired.") from None
        return key_id.partition("-")[0], claims
