package cairn.problem;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.TestWriter;
import cairn.generate.GeneratorOptions;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** How one of a problem's own tests is made. */
public sealed interface TestRecipe {
    String name();

    /** Where the test comes from, for the manifest and for listings. */
    default String purpose() {
        return input().map(file -> sample() ? "shown in the statement" : "from " + file.relative())
                .orElseGet(() -> "printed by " + command().orElseThrow());
    }

    /** The plugin, folder or package that has added the test, and is named if the test is invalid. */
    String author();

    default boolean sample() {
        return false;
    }

    /** The input, if it exists as a file. */
    default Optional<DataFile> input() {
        return Optional.empty();
    }

    /** The answer file that comes with the input. */
    default Optional<DataFile> answer() {
        return Optional.empty();
    }

    /** The command of the generator that prints the input. */
    default Optional<String> command() {
        return Optional.empty();
    }

    /** The validator arguments of an imported test's group, if they replace each validator's usual ones. */
    default Optional<List<String>> validatorArguments() {
        return Optional.empty();
    }

    default JuryException juryError(String what) {
        return new JuryException(author() + ": " + what);
    }

    /** Writes the cases that a Java generator makes, or nothing if the limits leave no room for them. */
    interface Writer {
        void write(Limits limits, Dice dice, OutputStream out);
    }

    /** A file that the setter wrote. Its layout is repaired, and its answer file must agree with the model. */
    record Manual(String name, String author, boolean sample, DataFile file, Optional<DataFile> answer)
            implements TestRecipe {
        @Override
        public Optional<DataFile> input() {
            return Optional.of(file);
        }
    }

    /** Another jury's test, which is taken as it is. It has either an input or a command. */
    record Imported(
            String name,
            String author,
            boolean sample,
            Optional<DataFile> input,
            Optional<DataFile> answer,
            Optional<String> command,
            Optional<List<String>> validatorArguments)
            implements TestRecipe {
        public Imported asSample() {
            return new Imported(name, author, true, input, answer, command, validatorArguments);
        }
    }

    /**
     * A file whose cases a Java generator makes.
     *
     * @param bundled true for a generator of cairn's own, which its tests show to be reproducible
     */
    record Generated(String name, String author, String purpose, Writer writer, boolean bundled)
            implements TestRecipe {}

    /** A file that the setter's Java writes value by value. */
    record WrittenByJava(String name, String author, TestWriter writer) implements TestRecipe {
        @Override
        public String purpose() {
            return "written by the setter's Java";
        }
    }

    /** A file that a generator program prints. */
    record Scripted(String name, String author, String commandLine) implements TestRecipe {
        @Override
        public Optional<String> command() {
            return Optional.of(commandLine);
        }
    }

    /** A file that cairn generates with the setter's options. */
    record Drawn(String name, String author, GeneratorOptions options) implements TestRecipe {
        @Override
        public String purpose() {
            return "drawn with the setter's options";
        }
    }
}
