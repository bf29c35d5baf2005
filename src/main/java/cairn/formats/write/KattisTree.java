package cairn.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.judge.SolutionResult;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.Verdict;
import cairn.problem.store.BuiltTest;
import cairn.support.io.BomStripper;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** What the three Kattis-style packages share: data, submissions, validators and most of {@code problem.yaml}. */
final class KattisTree {

    private static final int USUAL_OUTPUT_MIB = 8;

    final ZipWriter zip;
    private final PackageContents bundle;

    /** {@code folderOf} names the folder of {@code submissions} that a solution goes into. */
    KattisTree(PackageContents bundle, ZipWriter zip, Function<Solution, String> folderOf) throws IOException {
        this.bundle = bundle;
        this.zip = zip;
        addData();
        for (Map.Entry<String, Solution> solution :
                submissions(bundle, folderOf).entrySet()) {
            zip.add(
                    "submissions/" + solution.getKey(),
                    BomStripper.file(solution.getValue().file()).read(InputStream::readAllBytes));
        }
        for (Map.Entry<String, ProgramFolder> validator :
                ProgramFolder.inputValidators(bundle.task()).entrySet()) {
            validator.getValue().addTo(zip, "input_validators/" + validator.getKey() + "/");
        }
    }

    /** The name of the enclosing folder and of its zip, which may hold only lower-case letters and digits. */
    static String shortName(String id) {
        return id.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    /** The solutions by their paths. Of two with one name, the second gets a folder, since Java minds its file's name. */
    static Map<String, Solution> submissions(PackageContents bundle, Function<Solution, String> folderOf) {
        Map<String, Solution> paths = new LinkedHashMap<>();
        for (Solution solution : bundle.task().solutions()) {
            String folder = folderOf.apply(solution) + "/";
            if (paths.putIfAbsent(folder + solution.file().baseName(), solution) != null) {
                paths.put(
                        folder + solution.path().replaceAll("[/.]", "_") + "/"
                                + solution.file().baseName(),
                        solution);
            }
        }
        return paths;
    }

    private void addData() throws IOException {
        for (int i = 0; i < bundle.suite().tests().size(); i++) {
            BuiltTest test = bundle.test(i);
            if (test.sample() || !bundle.isScored()) {
                addTest(test.sample() ? "sample" : "secret", i);
            }
            Path dialogue = test.solved().transcript();
            if (test.sample() && dialogue != null) {
                zip.add("data/sample/" + bundle.suite().stem(i) + ".interaction", Files.readAllBytes(dialogue));
            }
        }
    }

    /** Adds a test to a folder of {@code data}. */
    void addTest(String folder, int index) throws IOException {
        String stem = "data/" + folder + "/" + bundle.suite().stem(index);
        zip.add(stem + ".in", bundle.test(index).input());
        zip.add(stem + ".ans", bundle.test(index).output());
    }

    /** Adds the keys of {@code problem.yaml} that every version spells alike, some of them to {@code limits}. */
    YamlMapping withCommonKeys(YamlMapping yaml, YamlMapping limits) {
        Credits credits = bundle.credits();
        String identity = "cairn " + bundle.id() + " " + bundle.limits().name() + " " + bundle.limits();
        limits.with("memory", bundle.resources().memoryMib());
        if (bundle.outputMib() > USUAL_OUTPUT_MIB) {
            limits.with("output", bundle.outputMib());
        }
        return yaml.with(
                        "uuid", UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString())
                .withOptional("source", bundle.task().statements().source())
                .withOptional("license", credits.license())
                .withOptional("rights_owner", credits.rightsOwner())
                .with("limits", limits);
    }

    /** Adds the legacy format's {@code problem.yaml}, and the groups and the output validator that it speaks of. */
    void addLegacyYaml(String secretGrader) throws IOException {
        YamlMapping yaml = new YamlMapping()
                .with("name", bundle.statement().title())
                .withOptional("author", bundle.credits().author());
        withCommonKeys(yaml, new YamlMapping());
        if (bundle.checking().isOwnCode()) {
            ProgramFolder.outputValidator(bundle.task()).addTo(zip, "output_validators/cairn/");
            yaml.with(
                    "validation",
                    "custom" + (bundle.isInteractive() ? " interactive" : "") + (givesScores(bundle) ? " score" : ""));
            yaml.withOptional(
                    "validator_flags",
                    Optional.of(String.join(" ", ownFlags(bundle.checking()))).filter(flags -> !flags.isEmpty()));
        } else if (!KattisTree.flags(bundle.checking()).isEmpty()) {
            yaml.with("validator_flags", String.join(" ", KattisTree.flags(bundle.checking())));
        }
        if (bundle.isScored()) {
            yaml.with("type", "scoring").with("grading", new YamlMapping().with("show_test_data_groups", true));
            addLegacyGroups(secretGrader);
        } else if (!bundle.validatorArguments(bundle.groups().get(0)).isEmpty()) {
            zip.add(
                    "data/testdata.yaml",
                    new YamlMapping()
                            .with(
                                    "input_validator_flags",
                                    String.join(
                                            " ",
                                            bundle.validatorArguments(
                                                    bundle.groups().get(0))))
                            .text());
        }
        zip.add("problem.yaml", yaml.text());
    }

    /** A group cannot depend on another, so it has copies of their tests. */
    private void addLegacyGroups(String secretGrader) throws IOException {
        zip.add(
                "data/testdata.yaml",
                grading("continue", "ignore_sample", bundle.points()).text());
        if (!bundle.suite().samples().isEmpty()) {
            zip.add(
                    "data/sample/testdata.yaml",
                    grading("continue", "sum", 0).with("accept_score", 0).text());
        }
        zip.add(
                "data/secret/testdata.yaml",
                grading("continue", secretGrader, bundle.points()).text());
        for (TestGroup group : bundle.subtasks()) {
            YamlMapping yaml = (group.byTest()
                            ? grading("continue", "avg accept_if_any_accepted", group.points())
                            : grading("break", "min", group.points()))
                    .with("accept_score", group.points())
                    .with("input_validator_flags", String.join(" ", bundle.validatorArguments(group)));
            if (group.byTest() && givesScores(bundle)) {
                yaml.with("grader_flags", "sum accept_if_any_accepted");
            }
            zip.add("data/secret/" + group.label() + "/testdata.yaml", yaml.text());
            for (int index : group.tests()) {
                addTest("secret/" + group.label(), index);
            }
        }
    }

    /** What to tell Kattis's default validator, whose rule for a tolerance is cairn's. */
    static List<String> flags(Checking checking) {
        List<String> flags =
                new ArrayList<>(checking.comparison().ignoreCase() ? List.of() : List.of("case_sensitive"));
        if (checking.comparison().tolerance() > 0 && !checking.isOwnCode()) {
            flags.addAll(
                    checking.comparison().tolerance() == checking.comparison().relative()
                            ? List.of(
                                    "float_tolerance",
                                    Phrases.decimal(checking.comparison().tolerance()))
                            : List.of(
                                    "float_absolute_tolerance",
                                    Phrases.decimal(checking.comparison().tolerance()),
                                    "float_relative_tolerance",
                                    Phrases.decimal(checking.comparison().relative())));
        }
        return checking.program().filter(JuryProgram::isKattis).isPresent()
                        && !ownFlags(checking).isEmpty()
                ? ownFlags(checking)
                : flags;
    }

    private static List<String> ownFlags(Checking checking) {
        return checking.program().map(JuryProgram::arguments).orElse(List.of());
    }

    /** Whether the output validator writes each test's points itself. */
    static boolean givesScores(PackageContents bundle) {
        return bundle.isScored()
                && bundle.checking()
                        .program()
                        .filter(JuryProgram::isKattis)
                        .flatMap(JuryProgram::partialPoints)
                        .isPresent();
    }

    private static YamlMapping grading(String onReject, String flags, int most) {
        return new YamlMapping()
                .with("on_reject", onReject)
                .with("grader_flags", flags)
                .with("range", "0 " + most);
    }

    /** A solution for which the legacy format has no folder goes by the first test that it fails. */
    static String passFailFolder(PackageContents bundle, Solution solution) {
        if (solution.expected().compareTo(Expectation.RUN_TIME_ERROR) <= 0) {
            return solution.folder();
        }
        Verdict verdict = bundle.resultOf(solution).map(SolutionResult::verdict).orElse(Verdict.WA);
        return switch (verdict) {
            case AC -> solution.expected().mustFail() ? "wrong_answer" : "accepted";
            case TLE -> "time_limit_exceeded";
            case RE, MLE -> "run_time_error";
            default -> "wrong_answer";
        };
    }
}
