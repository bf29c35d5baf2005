package cairn.problem.model;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.problem.CheckerProgram;
import cairn.problem.CheckerProtocol;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs a setter's checker under its convention.
 *
 * @param worth the points of the test, for a checker that gives points and not a share
 */
record ProgramComparer(Program program, CheckerProgram checker, double worth) implements Comparer {
    private static final long MOST_PRINTED = 64L << 20;

    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            Path in = temp.copy(input, ".in");
            Path ans = temp.copy(answer, ".ans");
            Path out = temp.write(".out", output::transferTo);
            Path folder = temp.folder();
            List<?> own = switch (checker.convention()) {
                case TESTLIB, POLYGON, SYZOJ -> List.of(in, out, ans);
                case KATTIS -> List.of(in, ans, folder + File.separator);
                case HUSTOJ -> List.of(in, ans, out);
                case LEMON ->
                    List.of(
                            in,
                            out,
                            ans,
                            100,
                            folder.resolve(ProgramVerdict.PERCENT),
                            folder.resolve(ProgramVerdict.MESSAGE));
            };
            List<String> arguments = Stream.concat(own.stream().map(Object::toString), checker.arguments().stream())
                    .toList();
            RunResult run = checker.convention() == CheckerProtocol.SYZOJ
                    ? program.runAmong(
                            Map.of("input", in, "user_out", out, "answer", ans),
                            folder.resolve(ProgramVerdict.PERCENT),
                            MOST_PRINTED)
                    : program.run(arguments, out, temp.newFile(""), program.timeMillis(), MOST_PRINTED);
            boolean malformed = !checker.kattis() && run.status() > 1 && run.status() != 7;
            // On Polygon a test may have no points of its own, and is then worth what the jury's answer earns.
            double full = worth == 0
                            && checker.convention() == CheckerProtocol.POLYGON
                            && ProgramVerdict.points(run).isPresent()
                    ? ProgramVerdict.points(program.run(
                                    List.of(in.toString(), ans.toString(), ans.toString()),
                                    ans,
                                    temp.newFile(""),
                                    program.timeMillis(),
                                    MOST_PRINTED))
                            .orElse(0)
                    : worth;
            return new ProgramVerdict("the checker", checker, folder, full)
                    .objection(run, input)
                    .map(wrong -> new Mismatch(
                            0,
                            0,
                            0,
                            wrong.message(),
                            malformed,
                            ProgramVerdict.start(in),
                            ProgramVerdict.start(ans),
                            ProgramVerdict.start(out),
                            null,
                            wrong.share()));
        }
    }
}
