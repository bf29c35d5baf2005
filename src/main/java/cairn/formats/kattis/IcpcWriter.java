package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.write.LanguageCodes;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.problem.store.BuiltTest;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the 2025-09 version of the ICPC problem package, which BAPCtools reads. */
public record IcpcWriter(PackageContents contents) implements PackageWriter.Zipped {
    @Override
    public void addFiles(ZipWriter root) {
        ZipWriter zip = root.folder(KattisFiles.shortName(contents.id()) + "/");
        KattisFiles files = new KattisFiles(contents, zip);
        files.addTestsAndPrograms(IcpcWriter::folderOf);
        YamlMapping names = new YamlMapping();
        new LanguageCodes(contents).kattis().forEach((code, statement) -> {
            names.with(code, statement.title());
            zip.add("statement/problem." + code + ".tex", statement.latex());
        });
        List<String> types = new ArrayList<>(contents.isScored() ? List.of("scoring") : List.of());
        types.addAll(contents.isInteractive() ? List.of("interactive") : List.of());
        YamlMapping yaml = new YamlMapping()
                .with("problem_format_version", "2025-09")
                .with("name", names)
                .withOptional("credits", contents.options().credits().author())
                .withUnlessEmpty("type", types.size() == 1 ? types.get(0) : types);
        zip.add("problem.yaml", files.withCommonKeys(yaml, timeLimit()));
        zip.addAll("statement/", contents.pictures());
        contents.editorial().ifPresent(editorial -> {
            zip.add("solution/solution.en.md", editorial.markdown(MarkdownDialect.COMMON, ""));
            zip.addAll("solution/", editorial.pictures());
        });
        InvalidExamples.of(contents.suite()).forEach(zip.folder("data/")::add);
        addSampleDownloads(zip, files);
        addGroups(zip);
        addSubtasks(zip, files);
        addExpectedResults(zip, files);
    }

    /** A solution's folder. The ICPC format has none for partial solutions, whose scores go into {@code submissions.yaml}. */
    private static String folderOf(Solution solution) {
        return switch (solution.expected()) {
            case PARTIALLY_ACCEPTED -> "rejected";
            case MEMORY_LIMIT_EXCEEDED -> "run_time_error";
            default -> solution.folder();
        };
    }

    /** A time limit must be a multiple of the resolution, which is a second unless it is given. */
    private YamlMapping timeLimit() {
        BigDecimal seconds = new BigDecimal(Phrases.seconds(contents.timeMillis()));
        return contents.timeMillis() % 1000 == 0
                ? new YamlMapping().with("time_limit", seconds.setScale(1))
                : new YamlMapping().with("time_limit", seconds).with("time_resolution", seconds);
    }

    /** The input of an interactive sample is secret, so contestants download the two sides of its transcript. */
    private void addSampleDownloads(ZipWriter zip, KattisFiles files) {
        for (BuiltTest sample : contents.suite().samples()) {
            Path transcript = sample.solved().transcript();
            if (transcript != null) {

                zip.add(files.path("sample", sample) + ".in.download", linesMarked("<", transcript));
                zip.add(files.path("sample", sample) + ".ans.download", linesMarked(">", transcript));
            }
        }
    }

    private static byte[] linesMarked(String marker, Path transcript) {
        StringBuilder side = new StringBuilder();
        for (String line : DataFile.of(transcript).latin1Text().lines().toList()) {
            side.append(line.startsWith(marker) ? line.substring(1) + "\n" : "");
        }
        return side.toString().getBytes(ISO_8859_1);
    }

    private void addGroups(ZipWriter zip) {
        if (contents.checking().isOwnCode()) {
            ProgramFolder.outputValidator(contents.task()).addTo(zip, "output_validator/");
        }
        if (!contents.isInteractive()) {
            zip.add("data/invalid_output/test_group.yaml", groupYaml());
        }
        if (!contents.suite().samples().isEmpty()) {
            zip.add("data/sample/test_group.yaml", groupYaml());
        }
        if (contents.checking().isOwnCode() && !contents.isInteractive()) {
            // Unless this group says otherwise, BAPCtools expects a checker to accept any letter case.
            zip.add("data/valid_output/test_group.yaml", groupYaml());
        }
        TestGroup first = contents.groups().get(0);
        YamlMapping secret = contents.isScored()
                ? groupYaml().with("max_score", contents.points()).with("score_aggregation", "sum")
                : groupYaml().withUnlessEmpty("input_validator_args", contents.validatorArguments(first));
        zip.add("data/secret/test_group.yaml", secret);
    }

    private void addSubtasks(ZipWriter zip, KattisFiles files) {
        String wholeGroup = KattisFiles.checkerGivesScores(contents) ? "min" : "pass-fail";
        List<TestGroup> subtasks = contents.subtasks();
        for (TestGroup group : subtasks) {
            List<String> required = group.dependencies().stream()
                    .map(number -> "secret/" + subtasks.get(number - 1).label())
                    .toList();
            YamlMapping yaml = groupYaml()
                    .with("input_validator_args", contents.validatorArguments(group))
                    .with("max_score", group.points())
                    .with("score_aggregation", group.byTest() ? "sum" : wholeGroup)
                    .withUnlessEmpty("require_pass", required);
            zip.add("data/secret/" + group.label() + "/test_group.yaml", yaml);
            group.ownTests().forEach(test -> files.addTest("secret/" + group.label(), test));
        }
    }

    private void addExpectedResults(ZipWriter zip, KattisFiles files) {
        YamlMapping yaml = new YamlMapping();
        files.submissions(IcpcWriter::folderOf).forEach((path, solution) -> {
            if (contents.isScored() && solution.points() != null) {
                yaml.with(path, new YamlMapping().with("score", solution.points()));
            }
        });
        Expectation borderline = Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED;
        if (contents.task().solutions().stream().anyMatch(solution -> solution.expected() == borderline)) {
            yaml.with(borderline.folder(), new YamlMapping().with("permitted", List.of("AC", "TLE")));
        }
        if (!yaml.isEmpty()) {
            zip.add("submissions/submissions.yaml", yaml);
        }
    }

    /** The keys that every {@code test_group.yaml} has. */
    private YamlMapping groupYaml() {
        return new YamlMapping().with("output_validator_args", KattisFiles.validatorFlags(contents.checking()));
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        KattisFiles.checkFileSizes(contents, warnings);
        warnings.checkTotalPoints("the package gives them as they are");
        if (contents.isScored()) {
            warnings.add(
                    "BAPCtools refuses any problem with points, although the format has them; for BAPCtools, add --pass-fail");
        }
        warnings.checkEditorial();
    }

    @Override
    public String howToImport() {
        return "Unzip it; in the folder, BAPCtools checks it with `bt validate` and `bt run`.";
    }
}
