"""The stubs give the types that calls return."""

import textwrap

from mypy import api


def test_stubs(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        textwrap.dedent("""
        from decimal import Decimal
        from typing import assert_type

        import numpy as np
        from numpy.typing import NDArray

        import tailbound

        assert_type(tailbound.kl.upper_limit(mean=0.1, budget="1/3"), float)
        assert_type(tailbound.kl.upper_limit(mean=0.1, budget=0.2, digits=30), Decimal)
        assert_type(tailbound.kl.upper_limit(mean=[0.1, 0.2], budget=0.2), NDArray[np.float64])
        assert_type(tailbound.clopper_pearson.interval(k=1, n=9, delta=0.1).high, float)
        assert_type(tailbound.KlUcb(arms=2).select(), int)
        tailbound.chebyshev.tail(variance=1, n=2, epsilon=1, side="left")  # type: ignore[call-overload]
        """)
    )
    report, errors, status = api.run(["--strict", "--cache-dir", str(tmp_path), str(program)])
    assert status == 0, report + errors
