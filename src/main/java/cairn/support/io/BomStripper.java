package cairn.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.util.Optional;
import java.util.stream.IntStream;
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
                .setInputStream(new BufferedInputStream(in, 256))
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

    /** Drops the Ctrl-Z with which DOS programs end a text file, and any line ends or padding after it. One within the text stays. */
    private static final class CtrlZStripper extends FilterInputStream {
        private static final int CTRL_Z = 0x1A;

        /** DOS padded a file to the end of its last block, which is shorter than this. */
        private static final int MAX_PADDING = 1 << 12;

        private CtrlZStripper(InputStream in) {
            super(new PushbackInputStream(in, MAX_PADDING));
        }

        /** The result is declared as a plain stream, so that a caller that strips nothing does not load this class. */
        static InputStream of(InputStream in) {
            return new CtrlZStripper(in);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int from, int length) throws IOException {
            int count = in.read(buffer, from, length);
            int text = count;
            for (int i = count - 1; i >= 0 && isPadding(buffer[from + i]); i--) {
                text = buffer[from + i] == CTRL_Z ? i : text;
            }
            if (text == count || !onlyPaddingIsLeft()) {
                return count;
            }
            return text == 0 ? -1 : text;
        }

        private boolean onlyPaddingIsLeft() throws IOException {
            byte[] rest = in.readNBytes(MAX_PADDING);
            boolean isPadding =
                    rest.length < MAX_PADDING && IntStream.range(0, rest.length).allMatch(i -> isPadding(rest[i]));
            if (!isPadding) {
                ((PushbackInputStream) in).unread(rest);
            }
            return isPadding;
        }

        private static boolean isPadding(byte b) {
            return b == CTRL_Z || b == '\r' || b == '\n' || b == 0;
        }
    }
}
