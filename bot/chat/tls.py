"""The certificates that every connection to a messenger trusts."""

import ssl

import certifi


def trust_store() -> str:
    """The path of certifi's bundle. The system's store is empty under python.org's build for macOS."""
    return certifi.where()


def tls_context() -> ssl.SSLContext:
    return ssl.create_default_context(cafile=trust_store())
