package cairn.judge;

import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.run.Program;
import cairn.run.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A model that is a contestant-style program, compiled and run as any solution is. */
final class ProgramModel implements Model {
    /** A model that is over the limit still gives an answer, and a warning. One that is this far over has failed. */
    private static final long PATIENCE = 5;

    private final Jury<?> jury;

    ProgramModel(Jury<?> jury) {
        this.jury = jury;
    }

    @Override
    public SolvedTest solve(String name, Path input, Scratch scratch) {
        Program program = jury.modelProgram();
        Path printed = scratch.newFile(".out");
        try {
            if (jury.posed().parts().isInteractive()) {
                return talk(program, name, input, scratch);
            }
            RunResult run = program.runOnce(
                    List.of(), input, printed, PATIENCE * program.timeMillis(), JuryPrograms.MOST_OUTPUT);
            if (!run.finished()) {
                throw new JuryException(JuryPrograms.failure(failure(name, input), run));
            }
            return new SolvedTest(name, input, withLfLineEnds(printed, scratch), null, run.cpuMillis());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String failure(String test, Path input) {
        return "the model " + jury.posed().parts().model().file().name() + " fails on the test " + test
                + ", which is saved as " + jury.save(test, input);
    }

    private SolvedTest talk(Program program, String name, Path input, Scratch scratch) throws IOException {
        Dialogue.Outcome outcome =
                jury.talk(program, PATIENCE * program.timeMillis(), name, input, Optional.empty(), scratch);
        TestResult result = outcome.result();
        if (result.failed()) {
            String either = result.message().contains("flush")
                            && jury.posed().parts().interactorProgram().isPresent()
                    ? "; so must the interactor"
                    : "";
            throw new JuryException(failure(name, input) + ": " + result.message() + either + "\n"
                    + String.join("\n", result.details()));
        }
        Path dialogue = scratch.write(
                ".interaction", out -> out.write(outcome.transcript().start()));
        return new SolvedTest(
                name, input, withLfLineEnds(outcome.record(), scratch), null, result.cpuMillis(), dialogue, List.of());
    }

    /** Every line of an answer file ends with LF, the last one too. */
    private static Path withLfLineEnds(Path printed, Scratch scratch) throws IOException {
        Path answer = scratch.write(
                ".out",
                out -> DataFile.of(printed).read(in -> {
                    byte[] buffer = new byte[1 << 13];
                    byte last = '\n';
                    for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
                        int kept = 0;
                        for (int i = 0; i < length; i++) {
                            byte next = buffer[i];
                            if (next != '\n' || last != '\r') {
                                buffer[kept++] = next == '\r' ? (byte) '\n' : next;
                            }
                            last = next;
                        }
                        out.write(buffer, 0, kept);
                    }
                    out.write(last == '\n' || last == '\r' ? new byte[0] : new byte[] {'\n'});
                    return true;
                }));
        Files.delete(printed);
        return answer;
    }
}
