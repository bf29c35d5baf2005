package cairn.suite;

import static cairn.support.Lists.concat;

import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.io.HashedFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Optional;

/** The result of a step in building a suite: tests, diagnostics about them, and any shortfalls in their size. It is immutable. */
public record TestSet(List<BuiltTest> tests, List<Diagnostic> notes, List<UndersizedTests> undersized) {
    static final TestSet EMPTY = new TestSet(List.of(), List.of(), List.of());

    static TestSet of(BuiltTest test) {
        return EMPTY.withTests(List.of(test));
    }

    static Diagnostic skipped(String name, String reason) {
        return Diagnostic.note("skipped", name, "skipped " + name + ": " + reason);
    }

    TestSet withTests(List<BuiltTest> others) {
        return new TestSet(others, notes, undersized);
    }

    TestSet plus(Diagnostic note) {
        return new TestSet(tests, concat(notes, List.of(note)), undersized);
    }

    TestSet plus(TestSet more) {
        return new TestSet(concat(tests, more.tests), concat(notes, more.notes), concat(undersized, more.undersized));
    }

    static Diagnostic duplicate(BuiltTest skipped, BuiltTest kept) {
        return skipped(skipped.name(), "the same input as " + kept.name());
    }

    /** The first test whose input has the same content as this file. */
    Optional<BuiltTest> findInput(HashedFile input) {
        return Lists.first(tests, test -> test.input().sha256().equals(input.sha256()));
    }

    /** The name, with a number appended if a test here has it already. */
    String freeName(String name) {
        return Phrases.uniqueName(name, Lists.map(tests, BuiltTest::name));
    }
}
