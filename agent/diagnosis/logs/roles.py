"""What part a line plays in a tool's report: it names a failed test, say, or a place in the source.

This is the form of a report, and not its meaning: a test that failed may have done so for any cause.
"""

import re
from typing import Literal, cast

Role = Literal["passed", "warning", "count", "test", "target", "frame", "source", "report"]
_FILE = r"[^\s:'\"()\[\]]{1,300}\.[A-Za-z][\w+]{0,7}"
_CROSS, _TICK = "[\u2715\u2717\u2718\u00d7\u2716\u2a2f]", "[\u2713\u2714\u221a]"
# Tried in order, at the start of a line.
_FORMS: dict[Role, list[str]] = {
    "passed": [
        rf"(?:{_TICK}|PASS(?:ED)?\b|ok\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT|NAME)|\[ (?:OK|RUN|PASSED) \])",
        r".*(?: (?:PASSED|SKIPPED|XFAIL)\b|\.\.\. ?(?:ok|Passed|Skipped|skipped|ignored)\b| Passed [\d.]+ sec)",
        r".*Failures: 0, Errors: 0",
    ],
    "warning": [
        r"(?:npm |\W{1,3}|\S{1,80} )?(?:[Ww]arning|WARN(?:ING)?|warn|DEPRECATION)\b(?!s)|w: ",
        rf".{{0,20}}{_FILE}[:(][\d:,)\[\]]+:? ?(?:warning|note|\w*Warning)\b",
    ],
    "count": [
        r"(?:\W+|\[\w+\] )?(?:Tests?(?: Suites| Files| run| result)?|Failed!|FAILED \(\w+=|Found)\W+(?:FAILED\. )?\d"
        r"(?!.*<<<)",
        r"\W*\d+ (?:failed|failing|passed|passing|tests?|examples|runs|problems?|errors?|issues?)\b",
    ],
    "test": [
        r"(?:\[gw\d+\] (?:\[ ?\d+%\] )?)?(?:FAILED|ERROR) \S+(?:::|\.py\b)|\S+::\S.* (?:FAILED|ERROR)\b",  # pytest
        r"_{3,} \S.* _{3,}$|(?:FAIL|ERROR): \w+ \([\w.]+\)",  # pytest, unittest
        r"(?:---|===) FAIL: |test \S.* \.\.\. FAILED|---- \S+ stdout ----|thread '.*panicked at ",  # Go, Rust
        rf"\u25cf (?!Console)\S|{_CROSS} (?!\d+ problem)\S|\[?FAIL(?:ED)?\]? +(?:\[ *[\d.]+s\] )?\S|not ok \d",
        r"\d{1,3}\) \S|rspec \./|\w+#test\w+ \[",  # Mocha, Playwright, RSpec, JUnit, PHPUnit, Minitest
        r".*<<< (?:FAILURE|ERROR)!$|(?:\[ERROR\] )?\w+(?:>\w+)?\.\w+(?::\d+|(?= \u00bb))",  # Surefire
        r"(?!> Task).* > .* FAILED$|.*\*\*\* FAILED \*\*\*|\[ FAILED \] \w+[./]\w",  # Gradle, ScalaTest, GoogleTest
        r".*\*\*\*(?:Failed|Exception|Timeout)|\d+ - \S+ \([A-Z]\w+|Failed \S+ \[.*s\]$",  # CTest, .NET
        r".*\.{3,}Failed$|//\S+ FAILED in ",  # pre-commit, Bazel
    ],
    "target": [
        r"(?:\S*make(?:\[\d+\])?|scons): \*\*\* |FAILED: \S|> Task \S+ FAILED|Execution failed for task ",
        r"\[ERROR\] Failed to execute goal |error: could not compile ",
    ],
    "frame": [r"at \S.*(?:\d\)?|\))$|File \".*\", line \d|from \S+:\d+:in |#\d+ \S|/\S+\.go:\d+ \+0x|\u276f \S.*:\d+$"],
    "source": [
        rf"(?:\W{{0,4}}\w{{1,12}}\W{{1,4}}){{0,2}}?(?:[A-Z]:|file:)?{_FILE}(?::\[?\d+|\(\d+[,)]|: \(\d+,)(?!\d*/)",
        rf"(?:-->|\u250c\u2500|\u256d\u2500\[) ?{_FILE}:\d+|\d+:\d+ (?:error|{_CROSS}) |In {_FILE} line \d+:",
    ],
    "report": [  # The heading of a runner's own list of what failed.
        r"=+ (?:FAILURES|ERRORS|short test summary info) =+|Summary of all failing tests|\W+ Failed Tests \d",
        r"(?:\[\w+\] )?(?:[Ff]ailures|Errors|Failed (?:tests|examples)|Tests in error|COMPILATION ERROR ?):$",
        r"The following tests FAILED:|\* What went wrong:",
    ],
}
_ROLE = re.compile("|".join(f"(?P<{role}>{'|'.join(forms)})" for role, forms in _FORMS.items()))
# Task runners put the name of a package before each line of its tools.
_TASK = re.compile(r"[@\w./-]+:[\w:-]+: |[\w./-]+ (?:test|build|lint|typecheck)\S*: |\[(?:info|error)\] |[\u2502|] ")
_HOST = re.compile(r"(?:localhost|[\w.-]+\.(?:com|org|net|io|dev|local|internal)):\d")


def role_of(text: str) -> Role | None:
    text = text[:400]
    found = _ROLE.match(text) or ((task := _TASK.match(text)) and _ROLE.match(text, task.end()))
    if not found or (found.lastgroup == "source" and _HOST.search(found[0])):
        return None
    return cast(Role, found.lastgroup)
