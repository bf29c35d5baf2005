package cairn.formats.kattis;

import cairn.formats.file.ZipWriter;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.problem.Expectation;
import cairn.problem.Solution;

/** Writes the legacy problem package, which Kattis and problemtools install. */
public record KattisWriter(PackageContents contents) implements PackageWriter.Zipped {
    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(KattisFiles.shortName(contents.id()) + "/");
        KattisFiles files = new KattisFiles(contents, zip);
        files.addTestsAndPrograms(solution -> contents.isScored() && isPartial(solution)
                ? Expectation.PARTIALLY_ACCEPTED.folder()
                : files.passFailFolder(solution));
        files.addLegacyYaml("sum first_error accept_if_any_accepted");
        ZipWriter texts = zip.folder("problem_statement/");
        new LanguageCodes(contents)
                .kattis()
                .forEach((code, statement) -> texts.add("problem." + code + ".tex", statement.problemtoolsLatex()));
        texts.addAll("", contents.pictures());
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
