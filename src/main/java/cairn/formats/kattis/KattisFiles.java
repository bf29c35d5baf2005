package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Limits;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.TestGroup;
import cairn.judge.SolutionResult;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.Verdict;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Writes the files that Kattis, DOMjudge and ICPC packages share: tests, submissions, validators and most of the YAML. */
public record KattisFiles(PackageContents contents, ZipWriter zip) {
    private static final int DEFAULT_OUTPUT_MIB = 8;

    /** The name of the enclosing folder and of its zip, which may have only lower-case letters and digits. */
    public static String shortName(String id) {
        return FileNames.safe(id.toLowerCase(Locale.ROOT), "").replace("_", "");
    }

    static void checkFileSizes(PackageContents contents, PackageWarnings warnings) {
        warnings.checkLargestFile(contents.suite().tests().stream(), 100 << 20, "problemtools' cap of 100 MiB a file");
    }

    /** Adds the tests outside subtasks, the input validators, and each solution in the folder that {@code folderOf} names. */
    void addTestsAndPrograms(Function<Solution, String> folderOf) {
        for (BuiltTest test : contents.suite().tests()) {
            if (test.sample() || !contents.isScored()) {
                addTest(test.sample() ? "sample" : "secret", test);
            }
            Path transcript = test.solved().transcript();
            if (test.sample() && transcript != null) {
                zip.add(path("sample", test) + ".interaction", DataFile.of(transcript));
            }
        }
        submissions(folderOf)
                .forEach((path, solution) -> zip.add("submissions/" + path, BomStripper.file(solution.file())));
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

    /** The path of a test's files, without the extension. Its number is its position, so the numbers have no gaps. */
    String path(String folder, BuiltTest test) {
        return "data/" + folder + "/"
                + contents.suite().stem(contents.suite().tests().indexOf(test));
    }

    /** Adds the keys of {@code problem.yaml} that all versions share. {@code limits} becomes its key of that name. */
    YamlMapping withCommonKeys(YamlMapping yaml, YamlMapping limits) {
        Limits profile = contents.task().limits();
        byte[] identity = ("cairn " + contents.id() + " " + profile.name() + " " + profile).getBytes(UTF_8);
        limits.with("memory", contents.memoryMib());
        if (contents.outputMib() > DEFAULT_OUTPUT_MIB) {
            limits.with("output", contents.outputMib());
        }
        return yaml.with("uuid", UUID.nameUUIDFromBytes(identity).toString())
                .withOptional("source", contents.task().statements().source())
                .withOptional("license", contents.options().credits().license())
                .withOptional("rights_owner", contents.options().credits().rightsOwner())
                .with("limits", limits);
    }

    /** Adds the legacy format's {@code problem.yaml}, with the test groups and the output validator that it declares. */
    void addLegacyYaml(String secretGraderFlags) {
        Checking checking = contents.checking();
        YamlMapping yaml = new YamlMapping()
                .with("name", contents.title())
                .withOptional("author", contents.options().credits().author());
        withCommonKeys(yaml, new YamlMapping());
        if (checking.isOwnCode()) {
            ProgramFolder.outputValidator(contents.task()).addTo(zip, "output_validators/cairn/");
            String score = checkerGivesScores(contents) ? " score" : "";
            yaml.with("validation", "custom" + (checking.isInteractive() ? " interactive" : "") + score);
        }
        List<String> flags = checking.isOwnCode() ? checking.arguments() : validatorFlags(checking);
        yaml.withUnlessEmpty("validator_flags", String.join(" ", flags));
        String inputFlags =
                String.join(" ", contents.validatorArguments(contents.groups().get(0)));
        if (contents.isScored()) {
            yaml.with("type", "scoring").with("grading", new YamlMapping().with("show_test_data_groups", true));
            addLegacyGroups(secretGraderFlags);
        } else if (!inputFlags.isEmpty()) {
            zip.add("data/testdata.yaml", new YamlMapping().with("input_validator_flags", inputFlags));
        }
        zip.add("problem.yaml", yaml);
    }

    /** The legacy format has no dependencies between groups, so each group has copies of all its tests. */
    private void addLegacyGroups(String secretGraderFlags) {
        zip.add("data/testdata.yaml", grading("continue", "ignore_sample", contents.points()));
        if (!contents.suite().samples().isEmpty()) {
            zip.add("data/sample/testdata.yaml", grading("continue", "sum", 0).with("accept_score", 0));
        }
        zip.add("data/secret/testdata.yaml", grading("continue", secretGraderFlags, contents.points()));
        String byTestFlags = (checkerGivesScores(contents) ? "sum" : "avg") + " accept_if_any_accepted";
        for (TestGroup group : contents.subtasks()) {
            int points = group.points();
            YamlMapping yaml =
                    group.byTest() ? grading("continue", byTestFlags, points) : grading("break", "min", points);
            yaml.with("accept_score", points);
            yaml.with("input_validator_flags", String.join(" ", contents.validatorArguments(group)));
            zip.add("data/secret/" + group.label() + "/testdata.yaml", yaml);
            group.tests().forEach(test -> addTest("secret/" + group.label(), test));
        }
    }

    private static YamlMapping grading(String onReject, String flags, int maxScore) {
        return new YamlMapping()
                .with("on_reject", onReject)
                .with("grader_flags", flags)
                .with("range", "0 " + maxScore);
    }

    /** The output validator's flags: its own, or else those that make Kattis's default validator compare as cairn does. */
    static List<String> validatorFlags(Checking checking) {
        if (checking.protocol() == CheckerProtocol.KATTIS
                && !checking.arguments().isEmpty()) {
            return checking.arguments();
        }
        Comparison comparison = checking.comparison();
        List<String> flags = new ArrayList<>(comparison.ignoreCase() ? List.of() : List.of("case_sensitive"));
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

    /** True if the output validator writes each test's score itself. */
    public static boolean checkerGivesScores(PackageContents contents) {
        Optional<JuryProgram> program = contents.checking().program().filter(JuryProgram::isKattis);
        return contents.isScored()
                && program.flatMap(JuryProgram::partialPoints).isPresent();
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
