"""YAML that people write: read however their editor saved it, and refused with the cause and the line.

Scalars stay text until a reader asks for a number, so `no` is never false and `010` is never eight.
"""

from content.user_files.yaml.decoding import encoding_of
from content.user_files.yaml.loading import LARGEST_FILE, load
from content.user_files.yaml.mistake import Mistake
from content.user_files.yaml.node import Node, as_id

__all__ = ["LARGEST_FILE", "Mistake", "Node", "as_id", "encoding_of", "load"]
