package cairn.export;

import cairn.export.file.Archive;
import cairn.judge.SolutionCheck;
import cairn.judge.SolvedTest;
import cairn.plugin.Solution;
import cairn.statement.Statement;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The legacy problem package, which is what Kattis and problemtools install. */
final class KattisLegacy implements Exporter {
    @Override
    public void write(Bundle bundle, OutputStream out) throws IOException {
        Map<String, Statement> statements = LanguageCodes.kattis(bundle);
        KattisTree tree =
                new KattisTree(bundle, new Archive(out, shortName(bundle.id()) + "/"), foldersByPoints(bundle));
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
    private static Function<Solution, String> foldersByPoints(Bundle bundle) {
        Set<Solution> scoring = new HashSet<>();
        List<SolvedTest> tests = bundle.suite().solved();
        for (TestGroup group : bundle.subtasks()) {
            bundle
                    .run(
                            group.tests().stream().map(tests::get).toList(),
                            solution -> !scoring.contains(solution)
                                    && !KattisTree.ownFolder(solution).endsWith("accepted"))
                    .stream()
                    .filter(SolutionCheck::passed)
                    .forEach(check -> scoring.add(check.solution()));
        }
        return solution -> scoring.contains(solution)
                ? KattisTree.PARTIAL
                : bundle.isScored() ? KattisTree.ownFolder(solution) : KattisTree.passFailFolder(bundle, solution);
    }

    @Override
    public String shortName(String id) {
        return KattisTree.shortName(id);
    }

    @Override
    public boolean holdsSolutions() {
        return true;
    }

    @Override
    public List<String> warnings(Bundle bundle, long bytes) {
        List<String> warnings = new Caps(bundle, bundle.copiedTests())
                .kattis()
                .hundredPoints("Kattis gives them as they are")
                .warnings();
        if (bundle.changes().timeMillis().isPresent()) {
            warnings.add("--time-limit is not in the package: the format kattis has no place for one");
        }
        return warnings;
    }

    @Override
    public String howToImport(Bundle bundle) {
        return "Unzip it and run verifyproblem on the folder. Kattis derives the time limit from the accepted solutions"
                + (bundle.credits().license().isPresent()
                        ? "."
                        : ", and warns until you name a licence with --license.")
                + (bundle.isScored() ? " It also warns of identical inputs: each group has its own copies." : "");
    }
}
