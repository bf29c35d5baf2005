package cairn.export;

import cairn.statement.Literal;
import cairn.statement.Manuscript;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.store.BuiltTest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hydro's own format. */
final class Hydro implements Exporter {
    @Override
    public void write(Bundle bundle, OutputStream out) throws IOException {
        String id = bundle.posed().id();
        Archive zip = new Archive(out, id + "/");
        Yaml problem = new Yaml()
                .with("title", bundle.statement().title())
                .withOptional("pid", Optional.of(id).filter(name -> name.matches("[A-Za-z][A-Za-z0-9]*")));
        zip.add("problem.yaml", problem.text());
        for (Map.Entry<String, Statement> statement :
                LanguageCodes.hydro(bundle).entrySet()) {
            zip.add(
                    "problem_" + statement.getKey() + ".md",
                    statement
                            .getValue()
                            .markdown(bundle.creditLine(), node -> Literal.markdown(node, name -> "file://" + name)));
        }
        Map<String, Path> pictures = bundle.pictures();
        Manuscript editorial = bundle.editorial().orElse(null);
        if (editorial != null) {
            // Hydro rewrites file:// only in a statement.
            zip.add(
                    "solution/editorial.md",
                    editorial.markdown(node -> Literal.markdown(node, name -> "./file/" + name)));
            pictures.putAll(editorial.pictures());
        }
        zip.addAll("additional_file/", pictures);
        List<Yaml> cases = new ArrayList<>();
        for (Map.Entry<String, BuiltTest> test : bundle.suite().builtByStem().entrySet()) {
            String stem = test.getKey();
            zip.add("testdata/" + stem + ".in", test.getValue().input());
            zip.add("testdata/" + stem + ".out", test.getValue().output());
            cases.add(new Yaml().with("input", stem + ".in").with("output", stem + ".out"));
        }
        zip.add("testdata/config.yaml", config(bundle.resources(), cases).text());
        zip.finish();
    }

    /** Unlisted tests are guessed from their names, and a time without a unit is in milliseconds. */
    private static Yaml config(ResourceLimits resources, List<Yaml> cases) {
        Yaml subtask =
                new Yaml().with("id", 1).with("type", "min").with("score", 100).with("cases", cases);
        return new Yaml()
                .with("type", "default")
                .with("time", resources.timeMillis() + "ms")
                .with("memory", resources.memoryMib() + "m")
                .with("checker_type", "testlib")
                .with("checker", "wcmp")
                .with("subtasks", List.of(subtask));
    }

    @Override
    public Optional<String> whyNoChecker() {
        return Optional.of("cairn writes it to compare tokens only");
    }

    @Override
    public List<String> warnings(Bundle bundle, long bytes) {
        List<String> warnings = new ArrayList<>(new Caps(bundle).hydro().warnings());
        bundle.editorial().map(Manuscript::warnings).ifPresent(warnings::addAll);
        return warnings;
    }

    @Override
    public String howToImport(Bundle bundle) {
        return "In Hydro, open the problem set, choose Import From Hydro, and upload it."
                + (bundle.posed().parts().editorial().isPresent()
                        ? " By default everyone can read the editorial there before solving; for a contest, delete it"
                                + " from the problem's solutions."
                        : "");
    }
}
