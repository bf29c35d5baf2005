package cairn.suite;

import cairn.judge.SolvedTest;
import cairn.store.BuiltTest;

/** A finished test, as it is stored and as programs are judged on it. */
public record SuiteTest(BuiltTest built, SolvedTest solved) {}
