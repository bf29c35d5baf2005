package cairn.export;

import cairn.io.Words;
import cairn.statement.Manuscript;
import cairn.statement.Markdown;
import cairn.statement.Statement;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The 2025-09 problem package, which BAPCtools takes. */
final class Icpc implements Exporter {
    @Override
    public void write(Bundle bundle, OutputStream out) throws IOException {
        Map<String, Statement> statements = LanguageCodes.kattis(bundle);
        KattisTree tree =
                new KattisTree(bundle, new Archive(out, shortName(bundle.posed().id()) + "/"));
        Yaml names = new Yaml();
        for (Map.Entry<String, Statement> statement : statements.entrySet()) {
            names.with(statement.getKey(), statement.getValue().title());
            tree.zip.add(
                    "statement/problem." + statement.getKey() + ".tex",
                    statement.getValue().latex());
        }
        Yaml yaml = new Yaml()
                .with("problem_format_version", "2025-09")
                .with("name", names)
                .withOptional("credits", bundle.credits().author());
        tree.zip.add(
                "problem.yaml",
                tree.withCommonKeys(yaml, timeLimit(bundle.resources().timeMillis()))
                        .text());
        tree.zip.addAll("statement/", bundle.pictures());
        Manuscript editorial = bundle.editorial().orElse(null);
        if (editorial != null) {
            tree.zip.add("solution/solution.en.md", editorial.markdown(node -> Markdown.render(node, name -> name)));
            tree.zip.addAll("solution/", editorial.pictures());
        }
        for (Map.Entry<String, byte[]> file : SelfTests.of(bundle.suite()).entrySet()) {
            tree.zip.add("data/" + file.getKey(), file.getValue());
        }
        addComparison(bundle, tree);
        tree.zip.finish();
    }

    /** A time limit must be a multiple of the resolution, which is a second unless it is given. */
    private static Yaml timeLimit(long millis) {
        BigDecimal seconds = new BigDecimal(Words.seconds(millis));
        return millis % 1000 == 0
                ? new Yaml().with("time_limit", seconds.setScale(1))
                : new Yaml().with("time_limit", seconds).with("time_resolution", seconds);
    }

    private static void addComparison(Bundle bundle, KattisTree tree) throws IOException {
        List<String> groups = new ArrayList<>(List.of("secret", "invalid_output"));
        if (!bundle.suite().samples().isEmpty()) {
            groups.add("sample");
        }
        if (bundle.hasOwnChecker()) {
            tree.addChecker("output_validator/");
            // Unless this group says otherwise, BAPCtools expects a checker to accept any letter case.
            groups.add("valid_output");
        }
        Yaml exactCase = new Yaml().with("output_validator_args", List.of("case_sensitive"));
        for (String group : groups) {
            tree.zip.add("data/" + group + "/test_group.yaml", exactCase.text());
        }
    }

    @Override
    public String shortName(String id) {
        return KattisTree.shortName(id);
    }

    @Override
    public boolean holdsSolutions() {
        return true;
    }

    @Override
    public List<String> warnings(Bundle bundle, long bytes) {
        List<String> warnings = new ArrayList<>(new Caps(bundle).kattis().warnings());
        bundle.editorial().map(Manuscript::warnings).ifPresent(warnings::addAll);
        return warnings;
    }

    @Override
    public String howToImport(Bundle bundle) {
        return "Unzip it; in the folder, BAPCtools checks it with `bt validate` and `bt run`.";
    }
}
