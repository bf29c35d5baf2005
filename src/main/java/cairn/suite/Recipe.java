package cairn.suite;

import cairn.api.Generator;

/** How one test of a suite is made. */
public sealed interface Recipe<C> {
    String name();

    String purpose();

    Origin origin();

    /** A file given as text, and shown in the statement. */
    record Sample<C>(String name, Origin origin, String input) implements Recipe<C> {
        @Override
        public String purpose() {
            return "shown in the statement";
        }
    }

    /** A file that a generator makes. */
    record Generated<C>(String name, Origin origin, String purpose, Generator<C> generator) implements Recipe<C> {}
}
