"""Reader for YAML that people write. It forgives what editors do, and names a mistake's cause and line.

Scalars stay text until a reader asks for a number, so `no` is never false and `010` is never eight.
"""

from content.user_files.yaml.loading import LARGEST_FILE, load
from content.user_files.yaml.mistake import Mistake, Mistakes, read_all
from content.user_files.yaml.node import Node, as_id

__all__ = ["LARGEST_FILE", "Mistake", "Mistakes", "Node", "as_id", "load", "read_all"]
