package cairn.problem;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.TestWriter;
import cairn.generate.GeneratorOptions;
import cairn.support.io.DataFile;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** How one of a problem's own tests is made. */
public sealed interface TestRecipe {
    String name();

    String purpose();

    Origin origin();

    default boolean sample() {
        return false;
    }

    /** Writes the cases that a generator makes, or nothing if the limits leave no room for them. */
    interface Writer {
        void write(Limits limits, Dice dice, OutputStream out);
    }

    /** A file that a person wrote, perhaps with an answer beside it. A sample is shown in the statement. */
    record Given(
            String name,
            Origin origin,
            boolean sample,
            DataFile input,
            @Nullable DataFile answer) implements TestRecipe {
        @Override
        public String purpose() {
            return sample ? "shown in the statement" : "from " + input.relative();
        }
    }

    /** A file whose cases a generator makes. */
    record Generated(String name, Origin origin, String purpose, Writer writer) implements TestRecipe {}

    /** A file that the setter's Java writes value by value. */
    record Written(String name, Origin origin, TestWriter writer) implements TestRecipe {
        @Override
        public String purpose() {
            return "written by the setter's Java";
        }
    }

    /** A file that a program prints. */
    record Printed(String name, Origin origin, String command) implements TestRecipe {
        @Override
        public String purpose() {
            return "printed by " + command;
        }
    }

    /** A file that cairn draws. */
    record Drawn(String name, Origin origin, GeneratorOptions steering) implements TestRecipe {
        @Override
        public String purpose() {
            return "drawn as the setter steers it";
        }
    }
}
