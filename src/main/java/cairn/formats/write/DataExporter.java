package cairn.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.statement.Statement;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.io.DataFile;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** A format without a statement. That is written beside the package, to be pasted into the judge's site. */
interface DataExporter extends Exporter {

    default MarkdownDialect dialect() {
        return MarkdownDialect.COMMON;
    }

    /** The statements and their pictures, by file name. */
    default Map<String, byte[]> statementBeside(PackageContents bundle) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Statement statement : bundle.statements()) {
            String body =
                    statement.markdown(bundle.creditLine(), node -> dialect().render(node, name -> name), true);
            String title = statement.heading(dialect());
            files.put("statement." + statement.language() + ".md", (title + "\n\n" + body).getBytes(UTF_8));
        }
        bundle.pictures()
                .forEach((name, file) -> files.put(name, DataFile.of(file).read(InputStream::readAllBytes)));
        return files;
    }
}
