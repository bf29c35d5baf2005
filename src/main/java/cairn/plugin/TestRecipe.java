package cairn.plugin;

import cairn.api.Generator;
import cairn.api.TestWriter;
import cairn.draw.Steering;
import cairn.io.DataFile;
import org.jspecify.annotations.Nullable;

/** How one of a problem's own tests is made. */
public sealed interface TestRecipe<C> {
    String name();

    String purpose();

    PluginOrigin origin();

    /** A file that a person wrote, perhaps with an answer beside it. A sample is shown in the statement. */
    record Given<C>(
            String name,
            PluginOrigin origin,
            boolean sample,
            DataFile input,
            @Nullable DataFile answer) implements TestRecipe<C> {
        @Override
        public String purpose() {
            return sample ? "shown in the statement" : "from " + input.relative();
        }
    }

    /** A file whose cases a generator makes. */
    record Generated<C>(String name, PluginOrigin origin, String purpose, Generator<C> generator)
            implements TestRecipe<C> {}

    /** A file that the setter's Java writes value by value. */
    record Written<C>(String name, PluginOrigin origin, TestWriter writer) implements TestRecipe<C> {
        @Override
        public String purpose() {
            return "written by the setter's Java";
        }
    }

    /** A file that a program prints. */
    record Printed<C>(String name, PluginOrigin origin, String command) implements TestRecipe<C> {
        @Override
        public String purpose() {
            return "printed by " + command;
        }
    }

    /** A file that cairn draws. */
    record Drawn<C>(String name, PluginOrigin origin, Steering steering) implements TestRecipe<C> {
        @Override
        public String purpose() {
            return "drawn as the setter steers it";
        }
    }
}
