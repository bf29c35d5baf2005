package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Limits;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoredGroup;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.Extras.Credit;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.ValidatorProgram;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.statement.Statement.Sample;
import cairn.support.Lists;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Writes what Kattis, DOMjudge and ICPC packages share: tests, submissions, validators and most of the YAML. */
public abstract class KattisFiles implements PackageWriter.Zipped {
    private static final int DEFAULT_OUTPUT_MIB = 8;
    private static final String LICENSES = "unknown|public domain|cc0|cc by|cc by-sa|educational|permission";

    final PackageContents contents;
    final Task task;
    final ScorePlan plan;

    KattisFiles(PackageContents contents, ScoreRules rules) {
        this.contents = contents;
        this.task = contents.task();
        this.plan = ScorePlan.of(contents, rules);
    }

    /** The name of the enclosing folder and of its zip, which may have only lower-case letters and digits. */
    public static String shortName(String id) {
        return FileNames.safe(id.toLowerCase(Locale.ROOT), "").replace("_", "");
    }

    /** The folder of one of so many groups. The folders sort in the groups' order. */
    static String label(ScoredGroup group, int count) {
        return StringUtils.repeat('0', (int) Math.log10(count) - (int) Math.log10(Math.max(10, group.number())))
                + group.label();
    }

    /** Points as YAML must have them: a whole number is no float. */
    static Number number(BigDecimal points) {
        return points.scale() > 0 ? points : points.toBigInteger();
    }

    /** Adds a secret test of a problem without points, with the output validator flags that only it has. */
    abstract void addFlaggedTest(ZipWriter zip, BuiltTest test);

    /** The folder of submissions in which a solution belongs. */
    abstract String folderOf(Solution solution);

    /** Adds the tests outside subtasks, the solutions, the attachments and the input validators. */
    void addTestsAndPrograms(ZipWriter zip) {
        for (BuiltTest test : contents.suite().tests()) {
            if (test.sample() || (!contents.isScored() && flagsOf(test).isEmpty())) {
                addTest(zip, test.sample() ? "sample" : "secret", test);
            } else if (!contents.isScored()) {
                addFlaggedTest(zip, test);
            }
            Path transcript = test.solved().transcript();
            if (test.sample() && transcript != null) {
                zip.add("data/sample/" + contents.stem(test) + ".interaction", DataFile.of(transcript));
            }
        }
        submissions().forEach((path, solution) -> zip.add("submissions/" + path, BomStripper.file(solution.file())));
        task.extras().attachments().forEach(zip.folder("attachments/")::add);
        ProgramFolder.inputValidators(task)
                .forEach((name, files) -> files.addTo(zip, "input_validators/" + name + "/"));
    }

    /** The solutions, keyed by path. The second of two with one name gets a subfolder, since Java forbids renaming a file. */
    Map<String, Solution> submissions() {
        Map<String, Solution> paths = new LinkedHashMap<>();
        for (Solution solution : task.solutions()) {
            String folder = folderOf(solution) + "/";
            String name = solution.file().baseName();
            if (paths.putIfAbsent(folder + name, solution) != null) {
                paths.put(folder + solution.path().replaceAll("[/.]", "_") + "/" + name, solution);
            }
        }
        return paths;
    }

    void addTest(ZipWriter zip, String folder, BuiltTest test) {
        zip.addTest("data/" + folder + "/" + contents.stem(test), test, ".ans");
    }

    /** Adds each language's statement. Where the problem has only a PDF, the package has only that too. */
    void addStatements(ZipWriter folder, Function<Statement, String> latex) {
        if (hasText()) {
            new LanguageCodes(contents)
                    .kattis()
                    .forEach((code, text) -> folder.add("problem." + code + ".tex", latex.apply(text)));
        }
        task.extras().pdfs().forEach((code, pdf) -> folder.add("problem." + code.replace('_', '-') + ".pdf", pdf));
        folder.addAll("", contents.pictures());
    }

    /** The samples that an untouched statement showed in place of the sample tests, which is all that its judge adds. */
    List<Sample> replacedSamples() {
        Statement first = contents.statements().get(0);
        List<String> tests = Lists.map(
                contents.suite().samples(),
                test -> test.input().text() + test.output().text());
        List<String> shown = Lists.map(first.shownSamples(), sample -> sample.input() + sample.output());
        boolean areSame =
                Arrays.equals(StringUtils.split(String.join(" ", tests)), StringUtils.split(String.join(" ", shown)));
        return first.original().isEmpty() || areSame ? List.of() : first.shownSamples();
    }

    /** True if the package says how to show each sample test. */
    boolean showsSamples() {
        return false;
    }

    boolean hasText() {
        return task.extras().pdfs().isEmpty() || !task.statements().areBlank();
    }

    /** Completes problem.yaml and its limits, and adds it with the files that are carried from the old package. Call it last. */
    void finish(ZipWriter zip, YamlMapping yaml, String authorKey, YamlMapping limits) {
        Limits profile = task.limits();
        byte[] identity = ("cairn " + contents.id() + " " + profile.name() + " " + profile).getBytes(UTF_8);
        limits.with("memory", contents.memoryMib());
        if (contents.outputMib() > DEFAULT_OUTPUT_MIB) {
            limits.with("output", contents.outputMib());
        }
        // The user's options come first, then the old package's keys, which may hold more than names.
        Optional<String> given =
                Optional.ofNullable(contents.options().credits().get(Credit.AUTHOR));
        contents.carried().addKeys(yaml.withOptional(authorKey, given), "problem[.]yaml", "");
        contents.credit(Credit.AUTHOR).ifPresent(names -> yaml.withDefault(authorKey, names));
        contents.credit(Credit.SOURCE).ifPresent(name -> yaml.withDefault("source", name));
        yaml.withDefault("uuid", UUID.nameUUIDFromBytes(identity).toString());
        yaml.withOptional("license", license())
                .withOptional("rights_owner", contents.credit(Credit.RIGHTS_OWNER))
                .with("limits", contents.carried().addKeys(limits, "problem[.]yaml", "limits."));
        zip.add("problem.yaml", yaml);
        // Tests get new names, so what lay beside the old ones has no place.
        contents.carried().addFiles(zip, "(?!data/(sample/|secret/|\\w+_output/test_group)).*");
    }

    Optional<String> license() {
        return contents.credit(Credit.LICENSE).map(StringUtils::toRootLowerCase).filter(name -> name.matches(LICENSES));
    }

    /** The arguments that the input validators get for a group's tests. */
    List<String> inputFlags(ScoredGroup group) {
        List<ValidatorProgram> validators = task.inputRules().programs();
        List<String> usual =
                validators.isEmpty() ? List.of() : validators.get(0).program().arguments();
        List<String> fallback = task.inputRules().trustsFormat() ? List.of("--group", group.subtask()) : usual;
        String last = group.tests().get(group.tests().size() - 1).name();
        return contents.isScored() ? task.tests().validatorArguments(last).orElse(fallback) : usual;
    }

    /** The flags that a test adds to those of the output validator. */
    List<String> flagsOf(BuiltTest test) {
        return task.scoring().checkerFlagsOf(test.solved());
    }

    /** The output validator's flags: its own, or else those that make Kattis's default validator compare as cairn does. */
    static List<String> outputFlags(Checking checking) {
        if (checking.protocol() == CheckerProtocol.KATTIS
                && !checking.arguments().isEmpty()) {
            return checking.arguments();
        }
        Comparison comparison = checking.comparison();
        List<String> flags = new ArrayList<>(comparison.ignoreCase() ? List.of() : List.of("case_sensitive"));
        if (comparison.lines() == Comparison.Lines.SAME) {
            flags.add("space_change_sensitive");
        }
        if (comparison.tolerance() > 0 && !checking.isOwnCode()) {
            String absolute = Phrases.decimal(comparison.tolerance());
            String relative = Phrases.decimal(comparison.relative());
            flags.addAll(
                    absolute.equals(relative)
                            ? List.of("float_tolerance", absolute)
                            : List.of("float_absolute_tolerance", absolute, "float_relative_tolerance", relative));
        }
        return flags;
    }

    /** The flag that tells cairn's script around a checker which score to write, if there is such a script. */
    List<String> scoreFlag(String full) {
        boolean isWrapped = ProgramFolder.takesScoreFlag(task.checking(), contents.isScored());
        return isWrapped ? List.of("score=" + full) : List.of();
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        warnings.checkLargestFile(contents.suite().tests().stream(), 100 << 20, "problemtools' cap of 100 MiB a file");
        plan.warnings().forEach(warnings::add);
        if (plan.points().doubleValue() != 100) {
            warnings.add("the points add up to " + plan.points() + ", not 100; the package gives them as they are");
        }
        if (task.inputRules().validators().isEmpty()) {
            warnings.add(
                    "it has no input validator, which verifyproblem demands; `cairn import` guesses a spec for you to check");
        }
        if (!replacedSamples().isEmpty() && !showsSamples()) {
            warnings.add(
                    "its samples are shown as the tests that they are, and no longer as the old package showed them");
        }
        if (license().isEmpty()) {
            contents.credit(Credit.LICENSE)
                    .ifPresent(name -> warnings.add("the format has no licence " + name + "; --license names another"));
        }
    }
}
