package cairn.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Removes a byte order mark from a stream, and converts UTF-16 or UTF-32 to UTF-8. Other bytes pass unchanged.
 *
 * @param encoding the encoding that the mark named, if there was a mark
 */
public record BomStripper(InputStream bytes, Optional<String> encoding) {
    public static BomStripper of(InputStream in) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        String encoding = marked.getBOMCharsetName();
        if (encoding == null || encoding.equals("UTF-8")) {
            return new BomStripper(marked, Optional.ofNullable(encoding));
        }
        InputStream recoded = ReaderInputStream.builder()
                .setReader(new InputStreamReader(marked, encoding))
                .setCharset(UTF_8)
                .get();
        return new BomStripper(recoded, Optional.of(encoding));
    }

    /** A test's file without its byte order mark, and without a final Ctrl-Z. */
    public static DataFile file(DataFile file) {
        IOSupplier<InputStream> opener = () -> CtrlZStripper.of(of(file.open()).bytes());
        return new DataFile(file.name(), file.relative(), opener);
    }
}
