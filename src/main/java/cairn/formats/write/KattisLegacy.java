package cairn.formats.write;

import cairn.formats.file.ZipWriter;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.statement.Statement;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** The legacy problem package, which is what Kattis and problemtools install. */
final class KattisLegacy implements Exporter {
    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        Map<String, Statement> statements = LanguageCodes.kattis(bundle);
        KattisTree tree = new KattisTree(
                bundle,
                new ZipWriter(out, KattisTree.shortName(bundle.id()) + "/"),
                solution -> folderOf(bundle, solution));
        tree.addLegacyYaml("sum first_error accept_if_any_accepted");
        for (Map.Entry<String, Statement> statement : statements.entrySet()) {
            tree.zip.add(
                    "problem_statement/problem." + statement.getKey() + ".tex",
                    statement.getValue().problemtoolsLatex());
        }
        tree.zip.addAll("problem_statement/", bundle.pictures());
        tree.zip.finish();
    }

    /** To Kattis, whatever earns a point is accepted, so a wrong or slow solution that passes a subtask is a partial one. */
    private static String folderOf(PackageContents bundle, Solution solution) {
        if (!bundle.isScored()) {
            return KattisTree.passFailFolder(bundle, solution);
        }
        boolean scores = bundle.resultOf(solution)
                .filter(result -> result.score().points().signum() > 0)
                .isPresent();
        return scores && !bundle.resultOf(solution).orElseThrow().passed() && !solution.isAccepted()
                ? Expectation.PARTIALLY_ACCEPTED.folder()
                : solution.expected() == Expectation.PARTIALLY_ACCEPTED
                        ? solution.folder()
                        : KattisTree.passFailFolder(bundle, solution);
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.copiedTests())
                .kattis()
                .hundredPoints("Kattis gives them as they are")
                .warnings();
        if (bundle.changes().timeMillis().isPresent()) {
            warnings.add("--time-limit is not in the package: the format kattis has no place for one");
        }
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "Unzip it and run verifyproblem on the folder. Kattis derives the time limit from the accepted solutions"
                + (bundle.credits().license().isPresent()
                        ? "."
                        : ", and warns until you name a licence with --license.")
                + (bundle.isScored() ? " It also warns of identical inputs: each group has its own copies." : "");
    }
}
