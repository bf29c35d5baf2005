package cairn.export;

import cairn.io.Words;
import cairn.statement.Markdown;
import cairn.statement.Statement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The 2025-09 problem package, which BAPCtools takes. */
final class Icpc implements Exporter {
    @Override
    public Packaged export(Bundle bundle) throws IOException {
        KattisTree tree = new KattisTree(bundle, KattisTree.folder(bundle));
        StringBuilder yaml = new StringBuilder("problem_format_version: 2025-09\nname:\n");
        for (Statement statement : bundle.statements()) {
            yaml.append("  ").append(Yaml.line(Yaml.quote(statement.language()), Optional.of(statement.title())));
            tree.zip.add("statement/problem." + statement.language() + ".tex", statement.latex());
        }
        int millis = bundle.limits().timeMillis();
        yaml.append(Yaml.line("credits", bundle.credits().author())).append(tree.commonYaml());
        yaml.append("  time_limit: " + Words.seconds(millis)
                + (millis % 1000 == 0 ? ".0\n" : "\n  time_resolution: " + Words.seconds(millis) + "\n"));
        tree.zip.add("problem.yaml", yaml.toString());
        Optional<String> editorial = bundle.posed().parts().editorial();
        if (editorial.isPresent()) {
            tree.zip.add("solution/solution.en.md", Markdown.render(Markdown.parse(editorial.get())));
        }
        Map<String, byte[]> selfTests = SelfTests.of(bundle.suite());
        for (Map.Entry<String, byte[]> file : selfTests.entrySet()) {
            tree.zip.add("data/" + file.getKey(), file.getValue());
        }
        List<String> groups = new ArrayList<>(List.of("secret", "invalid_output"));
        if (!bundle.suite().samples().isEmpty()) {
            groups.add("sample");
        }
        if (bundle.hasOwnChecker()) {
            tree.addProgram("output_validator/", "check");
            // Unless this group says otherwise, BAPCtools expects a checker to accept any letter case.
            groups.add("valid_output");
        }
        for (String group : groups) {
            tree.zip.add("data/" + group + "/test_group.yaml", "output_validator_args: [case_sensitive]\n");
        }
        return tree.finish("Unzip it; in the folder, BAPCtools checks it with `bt validate` and `bt run`.");
    }
}
