package cairn.export;

import cairn.io.Words;
import cairn.statement.Statement;
import java.io.IOException;

/** The legacy package as DOMjudge wants it: no enclosing folder, its own file for the time limit, and HTML. */
final class Domjudge implements Exporter {
    @Override
    public Packaged export(Bundle bundle) throws IOException {
        KattisTree tree = new KattisTree(bundle, "");
        tree.addLegacyYaml();
        tree.zip.add(
                "domjudge-problem.ini",
                "timelimit = " + Words.seconds(bundle.limits().timeMillis()) + "\n");
        tree.zip.add("problem_statement/problem.html", Statement.page(bundle.statements(), bundle.creditLine()));
        return tree.finish(
                "In DOMjudge's jury interface, upload it under Import / export, Problems. Its name becomes the problem's id.");
    }
}
