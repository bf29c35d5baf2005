package cairn.formats.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.statement.Statement;
import cairn.statement.StatementSource;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the 2025-09 version of the ICPC problem package, which BAPCtools reads. */
record IcpcWriter(PackageContents contents) implements PackageWriter {
    @Override
    public void write(OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, KattisFiles.shortName(contents.id()) + "/");
        KattisFiles files = new KattisFiles(contents, zip);
        files.addTestsAndPrograms(IcpcWriter::folderOf);
        YamlMapping names = new YamlMapping();
        for (Map.Entry<String, Statement> entry : LanguageCodes.kattis(contents).entrySet()) {
            names.with(entry.getKey(), entry.getValue().title());
            zip.add(
                    "statement/problem." + entry.getKey() + ".tex",
                    entry.getValue().latex());
        }
        List<String> types = new ArrayList<>(contents.isScored() ? List.of("scoring") : List.of());
        types.addAll(contents.isInteractive() ? List.of("interactive") : List.of());
        YamlMapping yaml = new YamlMapping()
                .with("problem_format_version", "2025-09")
                .with("name", names)
                .withOptional("credits", contents.options().credits().author())
                .withUnlessEmpty("type", types.size() == 1 ? types.get(0) : types);
        zip.add("problem.yaml", files.withCommonKeys(yaml, timeLimit()));
        zip.addAll("statement/", contents.pictures());
        StatementSource editorial = contents.editorial().orElse(null);
        if (editorial != null) {
            zip.add("solution/solution.en.md", editorial.markdown(MarkdownDialect.COMMON, ""));
            zip.addAll("solution/", editorial.pictures());
        }
        zip.folder("data/").addAll(InvalidExamples.of(contents.suite()));
        addSampleDownloads(zip);
        addGroups(zip);
        addSubtasks(zip, files);
        addExpectedResults(zip, files);
        zip.finish();
    }

    /** This version has no folder for partial solutions. Their scores go into {@code submissions.yaml}. */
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
    private void addSampleDownloads(ZipWriter zip) throws IOException {
        for (int i = 0; i < contents.suite().tests().size(); i++) {
            Path transcript = contents.test(i).solved().transcript();
            if (contents.test(i).sample() && transcript != null) {
                String stem = "data/sample/" + contents.suite().stem(i);
                zip.add(stem + ".in.download", linesMarked("<", transcript));
                zip.add(stem + ".ans.download", linesMarked(">", transcript));
            }
        }
    }

    private static byte[] linesMarked(String marker, Path transcript) {
        Stream<String> lines = DataFile.of(transcript).rawText().lines();
        return lines.filter(line -> line.startsWith(marker))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining())
                .getBytes(ISO_8859_1);
    }

    private void addGroups(ZipWriter zip) throws IOException {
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

    private void addSubtasks(ZipWriter zip, KattisFiles files) throws IOException {
        String wholeGroup = KattisFiles.checkerGivesScores(contents) ? "min" : "pass-fail";
        for (TestGroup group : contents.subtasks()) {
            List<String> required = group.dependencies().stream()
                    .map(number ->
                            "secret/" + contents.subtasks().get(number - 1).label())
                    .toList();
            YamlMapping yaml = groupYaml()
                    .with("input_validator_args", contents.validatorArguments(group))
                    .with("max_score", group.points())
                    .with("score_aggregation", group.byTest() ? "sum" : wholeGroup)
                    .withUnlessEmpty("require_pass", required);
            zip.add("data/secret/" + group.label() + "/test_group.yaml", yaml);
            for (int index : group.ownTests()) {
                files.addTest("secret/" + group.label(), index);
            }
        }
    }

    private void addExpectedResults(ZipWriter zip, KattisFiles files) throws IOException {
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
