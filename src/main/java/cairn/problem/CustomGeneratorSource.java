package cairn.problem;

import cairn.api.CaseDrawer;
import cairn.api.Dice;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Output;
import cairn.api.Sketch;
import cairn.generate.CustomGenerator;
import cairn.generate.FormatProfile;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.input.Slot;
import cairn.input.report.InputError;
import cairn.input.report.ValidationReport;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A setter's {@code draw}, which writes one case of a given size.
 *
 * @param code the Java, or null if {@code command} calls a program in {@code generators}
 */
public record CustomGeneratorSource(String author, @Nullable CaseDrawer code, String command) {
    /** The command for one size, as a test recipe. */
    public TestRecipe.Scripted recipeForSize(int size) {
        return new TestRecipe.Scripted("draw", author, command.replace("{size}", Integer.toString(size)));
    }

    /** Adapts the draw for the case generator. {@code whole} is the format without any subtask's rules. */
    CustomGenerator generator(Task task, Format<?> whole) {
        return new CustomGenerator() {
            @Override
            public byte[] write(Dice dice, int size, Function<Output, Sketch> sketch) {
                if (code != null) {
                    ByteArrayOutputStream text = new ByteArrayOutputStream();
                    CaseWriter.write(out -> code.draw(dice, size, sketch.apply(out)), text);
                    return text.toByteArray();
                }
                try (TempDir temp = new TempDir()) {
                    Path printed = task.programs()
                            .generate(recipeForSize(size), dice.between(1, Integer.MAX_VALUE), temp, false);
                    return Uncheck.apply(Files::readAllBytes, printed);
                }
            }

            @Override
            public boolean isProgram() {
                return code == null;
            }

            @Override
            public void requireValidElsewhere(byte[] oneCase, int size, FormatProfile profile) {
                Limits limits = task.scope().profiles().get(0);
                ValidationReport report =
                        CaseReader.ofOneCase(oneCase, whole, limits).finish();
                if (!report.isReadable() && !isWrongSize(report.worst(), limits, profile)) {
                    Path saved = task.context().saveFailure(task.id() + "-draw", ".in", DataFile.of("draw", oneCase));
                    String hint = whole.framing() == Framing.COUNTED
                            ? "; it writes one case, without the number of cases"
                            : "";
                    throw recipeForSize(size)
                            .juryError("draw wrote an invalid case at size " + size + ": "
                                    + report.worst().headline(saved.toString()) + hint);
                }
            }
        };
    }

    /** True if the error is only a size or a sum that is out of range, which another {@code size} may fix. */
    private static boolean isWrongSize(InputError error, Limits limits, FormatProfile profile) {
        return limits.variables().stream()
                .filter(variable -> error.allowed() != null && variable.name().equals(error.variable()))
                .filter(variable -> profile.isSize(variable) || variable.sumOf().isPresent())
                .anyMatch(variable -> !(Slot.isText(variable) && profile.isRepeated(variable)));
    }
}
