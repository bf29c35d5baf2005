package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Limits;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoredGroup;
import cairn.judge.SolutionResult;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.Extras.Credit;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.ValidatorProgram;
import cairn.problem.Verdict;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Writes the files that Kattis, DOMjudge and ICPC packages share: tests, submissions, validators and most of the YAML. */
public record KattisFiles(PackageContents contents, ZipWriter zip) {
    private static final int DEFAULT_OUTPUT_MIB = 8;
    private static final String LICENSES = "public domain|cc0|cc by|cc by-sa|educational|permission";

    /** The name of the enclosing folder and of its zip, which may have only lower-case letters and digits. */
    public static String shortName(String id) {
        return FileNames.safe(id.toLowerCase(Locale.ROOT), "").replace("_", "");
    }

    /** The folder of one of so many groups. The folders sort in the groups' order. */
    static String label(ScoredGroup group, int count) {
        return "0"
                        .repeat(Math.max(
                                0,
                                Integer.toString(count).length()
                                        - group.label().replaceFirst("-.*", "").length()))
                + group.label();
    }

    /** Adds the warnings that all three formats share. */
    static void addWarnings(PackageContents contents, ScorePlan plan, PackageWarnings warnings) {
        warnings.checkLargestFile(contents.suite().tests().stream(), 100 << 20, "problemtools' cap of 100 MiB a file");
        plan.warnings().forEach(warnings::add);
        if (plan.points().doubleValue() != 100) {
            warnings.add("the points add up to " + plan.points().toPlainString()
                    + ", not 100; the package gives them as they are");
        }
        if (contents.task().inputRules().validators().isEmpty()) {
            warnings.add(
                    "it has no input validator, which verifyproblem demands; `cairn import` guesses a spec for you to check");
        }
        contents.credit(Credit.LICENSE)
                .filter(name -> !name.equals("unknown") && license(contents).isEmpty())
                .ifPresent(name -> warnings.add("its licence, " + name
                        + ", is left out, since the format does not know it; --license names another"));
    }

    /** Points as YAML must have them: a whole number is no float. */
    static Number number(BigDecimal points) {
        return points.scale() > 0 ? points : points.toBigInteger();
    }

    static Optional<String> license(PackageContents contents) {
        return contents.credit(Credit.LICENSE)
                .map(name -> name.toLowerCase(Locale.ROOT))
                .filter(name -> name.matches(LICENSES));
    }

    /**
     * Adds the tests outside subtasks, the attachments, the input validators, and each solution in the folder that {@code folderOf}
     * names. A secret test that has output validator flags of its own is left to {@code addFlagged}.
     */
    void addTestsAndPrograms(Function<Solution, String> folderOf, BiConsumer<BuiltTest, List<String>> addFlagged) {
        for (BuiltTest test : contents.suite().tests()) {
            List<String> flags = contents.task().scoring().checkerFlagsOf(test.solved());
            if (test.sample() || (!contents.isScored() && flags.isEmpty())) {
                addTest(test.sample() ? "sample" : "secret", test);
            } else if (!contents.isScored()) {
                addFlagged.accept(test, flags);
            }
            Path transcript = test.solved().transcript();
            if (test.sample() && transcript != null) {
                zip.add(path("sample", test) + ".interaction", DataFile.of(transcript));
            }
        }
        submissions(folderOf)
                .forEach((path, solution) -> zip.add("submissions/" + path, BomStripper.file(solution.file())));
        contents.task().extras().attachments().forEach(zip.folder("attachments/")::add);
        Map<String, ProgramFolder> validators = ProgramFolder.inputValidators(contents.task());
        validators.forEach((name, validator) -> validator.addTo(zip, "input_validators/" + name + "/"));
    }

    /** The solutions, keyed by path. The second of two with one name gets a subfolder, since Java forbids renaming a file. */
    Map<String, Solution> submissions(Function<Solution, String> folderOf) {
        Map<String, Solution> paths = new LinkedHashMap<>();
        for (Solution solution : contents.task().solutions()) {
            String folder = folderOf.apply(solution) + "/";
            String name = solution.file().baseName();
            if (paths.putIfAbsent(folder + name, solution) != null) {
                paths.put(folder + solution.path().replaceAll("[/.]", "_") + "/" + name, solution);
            }
        }
        return paths;
    }

    /** Adds a test to a subfolder of {@code data}. */
    void addTest(String folder, BuiltTest test) {
        zip.addTest(path(folder, test), test, ".ans");
    }

    /** The path of a test's files, without the extension. */
    String path(String folder, BuiltTest test) {
        return "data/" + folder + "/" + contents.stem(test);
    }

    /** Adds each language's statement to a folder. Where the problem has only a PDF, the package has only that too. */
    void addStatements(String folder, Function<Statement, String> latex) {
        Map<String, DataFile> pdfs = contents.task().extras().pdfs();
        new LanguageCodes(contents).kattis().forEach((code, statement) -> {
            if (pdfs.isEmpty() || !contents.task().statements().areBlank()) {
                zip.add(folder + "problem." + code + ".tex", latex.apply(statement));
            }
        });
        pdfs.forEach((code, pdf) -> zip.add(folder + "problem." + code.replace('_', '-') + ".pdf", pdf));
        zip.addAll(folder, contents.pictures());
    }

    /**
     * Completes and adds problem.yaml, and then the files that are carried from the old package.
     *
     * @param authorKey what this version calls the author
     * @param limits the limits of time
     */
    void finish(YamlMapping yaml, String authorKey, YamlMapping limits) {
        Limits profile = contents.task().limits();
        byte[] identity = ("cairn " + contents.id() + " " + profile.name() + " " + profile).getBytes(UTF_8);
        limits.with("memory", contents.memoryMib());
        if (contents.outputMib() > DEFAULT_OUTPUT_MIB) {
            limits.with("output", contents.outputMib());
        }
        // The user's options come first, then the old package's keys, which may hold more than names.
        yaml.withOptional(
                authorKey, Optional.ofNullable(contents.options().credits().get(Credit.AUTHOR)));
        contents.carried().addKeys(yaml, "problem[.]yaml", "");
        contents.credit(Credit.AUTHOR).ifPresent(names -> yaml.withDefault(authorKey, names));
        contents.credit(Credit.SOURCE).ifPresent(name -> yaml.withDefault("source", name));
        yaml.withDefault("uuid", UUID.nameUUIDFromBytes(identity).toString());
        yaml.withOptional("license", license(contents))
                .withOptional("rights_owner", contents.credit(Credit.RIGHTS_OWNER))
                .with("limits", contents.carried().addKeys(limits, "problem[.]yaml", "limits."));
        zip.add("problem.yaml", yaml);
        // Tests get new names, so what lay beside the old ones has no place.
        contents.carried().addFiles(zip, "(?!data/(sample|secret)/).*");
    }

    /** The arguments that the input validators get for a group's tests. */
    List<String> inputFlags(ScoredGroup group) {
        List<ValidatorProgram> validators = contents.task().inputRules().programs();
        List<String> usual =
                validators.isEmpty() ? List.of() : validators.get(0).program().arguments();
        if (!contents.isScored()) {
            return usual;
        }
        String last = group.tests().get(group.tests().size() - 1).name();
        return contents.task()
                .tests()
                .validatorArguments(last)
                .orElse(contents.task().inputRules().trustsFormat() ? List.of("--group", group.subtask()) : usual);
    }

    /** The output validator's flags for the samples, which are those of the first. */
    List<String> sampleFlags() {
        return contents.suite().samples().stream()
                .findFirst()
                .map(test -> contents.task().scoring().checkerFlagsOf(test.solved()))
                .orElse(List.of());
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

    /** True if the output validator gives each test its score. */
    static boolean checkerGivesScores(PackageContents contents) {
        return contents.isScored()
                && contents.checking()
                        .program()
                        .flatMap(JuryProgram::partialPoints)
                        .isPresent();
    }

    ProgramFolder outputValidator() {
        return ProgramFolder.outputValidator(contents.suite(), contents.isScored());
    }

    /** The flag that tells cairn's script around a checker which score to write, if there is such a script. */
    List<String> scoreFlag(String full) {
        return ProgramFolder.takesScoreFlag(contents.checking(), contents.isScored())
                ? List.of("score=" + full)
                : List.of();
    }

    /** A solution's folder in the legacy format. If that has none for its expectation, its first failed test decides. */
    String passFailFolder(Solution solution) {
        if (solution.expected().compareTo(Expectation.RUN_TIME_ERROR) <= 0) {
            return solution.folder();
        }
        return switch (contents.resultOf(solution).map(SolutionResult::verdict).orElse(Verdict.WA)) {
            case AC -> solution.expected().mustFail() ? "wrong_answer" : "accepted";
            case TLE -> "time_limit_exceeded";
            case RE, MLE -> "run_time_error";
            default -> "wrong_answer";
        };
    }
}
