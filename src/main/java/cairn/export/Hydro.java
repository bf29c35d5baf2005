package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.statement.Markdown;
import cairn.statement.Statement;
import cairn.suite.Suite;
import java.io.IOException;
import java.util.Optional;

/** Hydro's own format. */
final class Hydro implements Exporter {
    @Override
    public Packaged export(Bundle bundle) throws IOException {
        bundle.refuseOwnChecker("hydro", "Hydro compiles a checker from one source file, and cairn's is a jar");
        String id = bundle.posed().id();
        Archive zip = new Archive(id + "/");
        Optional<String> pid = Optional.of(id).filter(name -> name.matches("[A-Za-z][A-Za-z0-9]*"));
        zip.add(
                "problem.yaml",
                Yaml.line("title", Optional.of(bundle.statement().title())) + Yaml.line("pid", pid));
        for (Statement statement : bundle.statements()) {
            zip.add("problem_" + statement.language() + ".md", statement.markdown(bundle.creditLine()));
        }
        Optional<String> editorial = bundle.posed().parts().editorial();
        if (editorial.isPresent()) {
            zip.add("solution/editorial.md", Markdown.render(Markdown.parse(editorial.get())));
        }
        // Unlisted tests are guessed from their names, and a time without a unit is in milliseconds.
        StringBuilder config = new StringBuilder("type: default\n")
                .append("time: " + bundle.limits().timeMillis() + "ms\n")
                .append("memory: " + bundle.limits().memoryMib() + "m\n")
                .append("checker_type: testlib\nchecker: wcmp\n")
                .append("subtasks:\n  - id: 1\n    type: min\n    score: 100\n    cases:\n");
        Suite<?> suite = bundle.suite();
        for (int i = 0; i < suite.tests().size(); i++) {
            zip.add(
                    "testdata/" + suite.stem(i) + ".in",
                    suite.tests().get(i).input().text().getBytes(UTF_8));
            zip.add(
                    "testdata/" + suite.stem(i) + ".out",
                    suite.tests().get(i).output().text().getBytes(UTF_8));
            config.append("      - {input: " + suite.stem(i) + ".in, output: " + suite.stem(i) + ".out}\n");
        }
        zip.add("testdata/config.yaml", config.toString());
        String steps = "In Hydro, open the problem set, choose Import From Hydro, and upload it.";
        return new Packaged(id + ".zip", zip.finish(), new Caps(bundle).hydro().warnings(), steps);
    }
}
