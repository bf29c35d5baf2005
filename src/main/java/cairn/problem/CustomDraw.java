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
import cairn.input.finding.ValidationReport;
import cairn.support.io.TempDir;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A setter's {@code draw}: Java, or the command of a program in {@code generators}. */
public record CustomDraw(String author, @Nullable CaseDrawer code, String command) {
    /** The command at one size, as a test's. */
    public TestRecipe.Printed at(int size) {
        return new TestRecipe.Printed("draw", author, command.replace("{size}", Integer.toString(size)));
    }

    /** How a problem draws with it. {@code whole} is the format without any subtask's rules. */
    CustomGenerator in(Task task, Format<?> whole) {
        return new CustomGenerator() {
            @Override
            public byte[] write(Dice dice, int size, Function<Output, Sketch> sketch) {
                if (code != null) {
                    ByteArrayOutputStream text = new ByteArrayOutputStream();
                    CaseWriter.write(out -> code.draw(dice, size, sketch.apply(out)), text);
                    return text.toByteArray();
                }
                try (TempDir temp = new TempDir()) {
                    return Uncheck.get(() -> Files.readAllBytes(
                            task.programs().generate(at(size), dice.between(1, Integer.MAX_VALUE), temp, false)));
                }
            }

            @Override
            public boolean isProgram() {
                return code == null;
            }

            @Override
            public void requireValidElsewhere(byte[] oneCase, int size, FormatProfile anatomy) {
                Limits limits = task.scope().profiles().get(0);
                ValidationReport report =
                        CaseReader.ofOneCase(oneCase, whole, limits).finish();
                if (report.isReadable()
                        || (report.worst().allowed() != null
                                && limits.variables().stream()
                                        .anyMatch(variable -> variable.name()
                                                        .equals(report.worst().variable())
                                                && (anatomy.isSize(variable)
                                                        || variable.sumOf().isPresent())
                                                && !(Slot.hasLetters(variable) && anatomy.isRepeated(variable))))) {
                    return;
                }
                try (TempDir temp = new TempDir()) {
                    Path saved = task.saveFailure("draw", temp.write(".in", oneCase));
                    throw at(size).fault("draw wrote an invalid case at size " + size + ": "
                            + report.worst().headline(saved.toString())
                            + (whole.framing() == Framing.COUNTED
                                    ? "; it writes one case, without the number of cases"
                                    : ""));
                }
            }
        };
    }
}
