package cairn.formats.write;

import cairn.formats.file.ZipWriter;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.statement.Statement;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** Writes the legacy problem package, which Kattis and problemtools install. */
record KattisWriter(PackageContents contents) implements PackageWriter {
    @Override
    public void write(OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, KattisFiles.shortName(contents.id()) + "/");
        KattisFiles files = new KattisFiles(contents, zip);
        files.addTestsAndPrograms(solution -> contents.isScored() && isPartial(solution)
                ? Expectation.PARTIALLY_ACCEPTED.folder()
                : files.passFailFolder(solution));
        files.addLegacyYaml("sum first_error accept_if_any_accepted");
        for (Map.Entry<String, Statement> entry : LanguageCodes.kattis(contents).entrySet()) {
            zip.add(
                    "problem_statement/problem." + entry.getKey() + ".tex",
                    entry.getValue().problemtoolsLatex());
        }
        zip.addAll("problem_statement/", contents.pictures());
        zip.finish();
    }

    /** Kattis accepts whatever earns a point, so a wrong or slow solution that passes a subtask is a partial one. */
    private boolean isPartial(Solution solution) {
        boolean earnsSome = contents.resultOf(solution)
                .filter(result -> result.score().points().signum() > 0 && !result.passed())
                .isPresent();
        return (earnsSome && !solution.isAccepted()) || solution.expected() == Expectation.PARTIALLY_ACCEPTED;
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        KattisFiles.checkFileSizes(contents, warnings);
        warnings.checkTotalPoints("Kattis gives them as they are");
        if (contents.options().overrides().timeMillis().isPresent()) {
            warnings.add("--time-limit is not in the package: the format kattis has no place for one");
        }
    }

    @Override
    public String howToImport() {
        boolean hasLicense = contents.options().credits().license().isPresent();
        return "Unzip it and run verifyproblem on the folder. Kattis derives the time limit from the accepted solutions"
                + (hasLicense ? "." : ", and warns until you name a licence with --license.")
                + (contents.isScored() ? " It also warns of identical inputs: each group has its own copies." : "");
    }
}
