package cairn.plugin;

import cairn.api.Generator;

/** How one test of a suite is made. */
public sealed interface TestRecipe<C> {
    String name();

    String purpose();

    PluginOrigin origin();

    /** A file given as text, and shown in the statement. */
    record Sample<C>(String name, PluginOrigin origin, String input) implements TestRecipe<C> {
        @Override
        public String purpose() {
            return "shown in the statement";
        }
    }

    /** A file that a generator makes. */
    record Generated<C>(String name, PluginOrigin origin, String purpose, Generator<C> generator)
            implements TestRecipe<C> {}
}
