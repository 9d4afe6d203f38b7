"""Writes the Parquet files of this folder, which DuckDB cannot write. It needs pyarrow."""

from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

FILES = {
    "decimal50": {"piles": pa.array([[Decimal(3), Decimal(4)]], pa.list_(pa.decimal256(50, 0)))},
    "float16": {"piles": pa.array([[2047.0], [2049.0]]).cast(pa.list_(pa.float16()))},
    "twin-columns": {"piles": [[1]], "Piles": [[1, 1]]},
    "twin-members": {"piles": [[1]], "votes": [{"Yes": 1, "yes": 2}]},
}

for name, columns in FILES.items():
    pq.write_table(
        pa.table(columns), Path(__file__).with_name(f"{name}.parquet"), store_schema=False
    )
