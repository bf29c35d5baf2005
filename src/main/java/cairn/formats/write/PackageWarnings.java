package cairn.formats.write;

import cairn.exec.FileIo;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.read.Ledger;
import cairn.judge.SolutionResult;
import cairn.problem.Checking;
import cairn.problem.Extras;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.statement.StatementSource;
import cairn.support.io.HashedFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Collects the warnings for one package. It has the checks that apply to every format, and those that writers share. */
public final class PackageWarnings {
    private final PackageContents contents;
    private final PackageFormat format;
    private final Set<String> warnings = new LinkedHashSet<>();

    public PackageWarnings(PackageContents contents, PackageFormat format) {
        this.contents = contents;
        this.format = format;
    }

    public void add(String warning) {
        warnings.add(warning);
    }

    public List<String> toList() {
        return List.copyOf(warnings);
    }

    /** Runs every check on a package of this size. {@code batch} has all the problems that are packaged together. */
    public void checkAll(PackageWriter writer, long bytes, List<PackageContents> batch) {
        writer.addWarnings(this, bytes);
        contents.statements().forEach(statement -> warnings.addAll(statement.warnings()));
        String shortName = format.shortName(contents.id());
        for (PackageContents other : batch) {
            if (!other.id().equals(contents.id())
                    && format.shortName(other.id()).equals(shortName)) {
                add("it shares the short name " + shortName + " with " + other.id()
                        + "; a judge takes only one of them");
            }
        }
        if (format.can(Capability.SOLUTIONS)) {
            checkIncludedHeaders(contents.task());
            if (contents.task().solutions().stream().noneMatch(Solution::isAccepted)) {
                add("it has no accepted solution, which the judge's tools may demand; --model names one");
            }
        }
        checkChecker(contents.checking());

        FileIo fileIo = contents.task().runSettings().fileIo();
        if (fileIo.usesFiles() && !format.keeps(Capability.FILE_IO, contents)) {
            add("its solutions use the files " + fileIo + ", and those in this package must use the standard streams");
        }
        checkLosses();

        checkSolutionResults();
    }

    /** Names, in one warning, all that changes no verdict and that the package has no place for. */
    private void checkLosses() {
        List<String> losses = new ArrayList<>();
        for (Capability capability : Capability.values()) {
            if (!format.keeps(capability, contents)) {
                capability.loss(contents).ifPresent(losses::add);
            }
        }
        if (!contents.carried().lost().isEmpty()) {
            losses.add(Ledger.describe(contents.carried().lost()));
        }
        if (!losses.isEmpty()) {
            add("left behind, since the package has no place for them: " + String.join("; ", losses));
        }
    }

    /** A judge takes a solution as one file, so it will lack the headers of the problem's folder. */
    private void checkIncludedHeaders(Task task) {
        for (Solution solution : task.solutions()) {
            for (SourceText.Include include : new SourceText(solution.file().latin1Text(), Syntax.CPP).includes()) {
                String header = FilenameUtils.getName(include.name());
                if (task.files().stream().map(ProblemFolder::nameOf).anyMatch(header::equals)) {
                    add(solution.path() + " includes " + header + ", which the judge will not have; paste it in");
                }
            }
        }
    }

    /** Warns of what the checker or the comparison does that the format cannot express. */
    private void checkChecker(Checking checking) {
        Optional<String> partialPoints = checking.program().flatMap(JuryProgram::partialPoints);
        if (partialPoints.isPresent() && !format.keepsPartialPoints(contents)) {
            add("the " + checking.role() + " gives partial points by " + partialPoints.get()
                    + ", which this package cannot carry; let it accept or reject, and use subtasks");
        }
        if (!checking.arguments().isEmpty() && !format.keeps(Capability.CHECKER_FLAGS, contents)) {
            add("the " + checking.role() + " does not get its arguments, " + String.join(" ", checking.arguments()));
        }

        if (checking.comparison().lines() != Comparison.Lines.IGNORED && !format.keeps(Capability.LINES, contents)) {
            add("the problem compares lines, and this package only tokens");
        }
    }

    /** Warns of accepted solutions that fail, then of unexpected scores, then of wrong solutions that may be accepted. */
    private void checkSolutionResults() {
        List<SolutionResult> results = contents.results();
        results.stream()
                .filter(result -> result.solution().isAccepted() && !result.passed())
                .forEach(result -> add(result.summary()));
        results.stream()
                .filter(result -> result.solution().points() != null && (result.survives() || result.hasTooFewPoints()))
                .forEach(result -> add(result.pointsSummary() + "; see cairn audit"));
        results.stream()
                .filter(result -> !result.solution().isAccepted())
                .filter(result ->
                        result.whyNotRun() != null || (result.solution().points() == null && result.survives()))
                .forEach(result -> add(result.summary() + "; see cairn audit"));
        contents.suite().survivors().forEach(name -> add("no test rejects " + name + "; see cairn audit"));
    }

    public void checkEditorial() {
        for (Extras.Editorial editorial : contents.task().extras().editorials()) {
            if (format.markup()
                    .flatMap(markup -> contents.task().statements().original(Statements.keyOf(editorial), markup))
                    .isEmpty()) {
                warnings.addAll(
                        StatementSource.editorial(contents.task(), editorial).warnings());
            }
        }
    }

    public void checkTotalPoints(String consequence) {
        BigDecimal points = contents.task().scoring().points();
        if (contents.isScored() && points.compareTo(BigDecimal.valueOf(100)) != 0) {
            add("the points add up to " + points.toPlainString() + ", not 100; " + consequence);
        }
    }

    /** Warns if the setter's checker or interactor does not compile under the judge's C++ standard. */
    public void checkCompiles(TargetJudge judge, String standard) {
        Checking checking = contents.checking();
        if (checking.isOwnCode()) {
            Optional<String> error = new SingleSource(contents.suite(), judge)
                    .compileError(standard, contents.task().programs());
            error.ifPresent(message -> add("the judge compiles the " + checking.role() + " with g++ -std=" + standard
                    + ", which fails here; correct it first: " + message));
        }
    }

    /** Lists the empty files of these tests. {@code stemAt} gives the package's name for the test at an index. */
    public void checkEmptyFiles(List<BuiltTest> tests, IntFunction<String> stemAt, String consequence) {
        List<String> empty = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            BuiltTest test = tests.get(i);
            if (test.input().bytes() == 0) {
                empty.add(stemAt.apply(i) + ".in (" + test.name() + ")");
            }
            if (test.output().bytes() == 0) {
                empty.add(stemAt.apply(i) + ".out (" + test.name() + ")");
            }
        }
        if (!empty.isEmpty()) {
            add(consequence + ": " + String.join(", ", empty));
        }
    }

    public void checkLargestFile(Stream<BuiltTest> tests, long cap, String capName) {
        Stream<HashedFile> files = tests.flatMap(test -> Stream.of(test.input(), test.output()));
        checkSize(files.mapToLong(HashedFile::bytes).max().orElse(0), cap, capName);
    }

    public void checkSize(long bytes, long cap, String capName) {
        checkCap(bytes, cap, capName, Phrases.size(bytes));
    }

    /** Warns if a value exceeds a judge's cap. {@code found} is the value in words, with any advice. */
    public void checkCap(long value, long cap, String capName, String found) {
        if (value > cap) {
            add("over " + capName + ": it has " + found);
        }
    }
}
