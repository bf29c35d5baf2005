package cairn.formats.kattis;

import cairn.formats.file.ZipWriter;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.statement.Statement;

/** Writes the legacy problem package, which Kattis and problemtools install. */
public record KattisWriter(PackageContents contents) implements PackageWriter.Zipped {
    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(KattisFiles.shortName(contents.id()) + "/");
        LegacyFiles legacy = new LegacyFiles(contents, zip, "sum first_error accept_if_any_accepted");
        legacy.files().addStatements("problem_statement/", Statement::problemtoolsLatex);
        legacy.add(solution -> contents.isScored() && isPartial(solution)
                ? Expectation.PARTIALLY_ACCEPTED.folder()
                : legacy.files().passFailFolder(solution));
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
        KattisFiles.addWarnings(contents, ScorePlan.of(contents, LegacyFiles.RULES), warnings);
        if (contents.options().overrides().timeMillis().isPresent()) {
            warnings.add("--time-limit is not in the package: the format kattis has no place for one");
        }
    }

    @Override
    public String howToImport() {
        boolean hasLicense = KattisFiles.license(contents).isPresent();
        return "Unzip it and run verifyproblem on the folder. Kattis derives the time limit from the accepted solutions"
                + (hasLicense ? "." : ", and warns until you name a licence with --license.")
                + (contents.isScored() ? " It also warns of identical inputs: each group has its own copies." : "");
    }
}
