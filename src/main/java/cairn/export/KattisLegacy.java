package cairn.export;

import cairn.statement.Statement;
import java.io.IOException;

/** The legacy problem package, which is what Kattis and problemtools install. */
final class KattisLegacy implements Exporter {
    @Override
    public Packaged export(Bundle bundle) throws IOException {
        KattisTree tree = new KattisTree(bundle, KattisTree.folder(bundle));
        tree.addLegacyYaml();
        for (Statement statement : bundle.statements()) {
            tree.zip.add("problem_statement/problem." + statement.language() + ".tex", statement.latex());
        }
        return tree.finish(
                "Unzip it and run verifyproblem on the folder. Kattis derives the time limit from the accepted solutions"
                        + (bundle.credits().license().isPresent()
                                ? "."
                                : ", and warns until you name a licence with --license."));
    }
}
