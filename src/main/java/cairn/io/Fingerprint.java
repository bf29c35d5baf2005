package cairn.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Short texts that change when their subject does. Without Commons Codec, which a packaged validator lacks. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(List<String> parts) {
        return of(spelledOut(parts).getBytes(UTF_8));
    }

    /** The parts themselves, told apart. It spares a short command the 15 ms that Java takes to set up a hash. */
    public static String spelledOut(List<String> parts) {
        StringBuilder text = new StringBuilder();
        for (String part : parts) {
            text.append(part.length()).append(':').append(part);
        }
        return text.toString();
    }

    /** Nothing, if any part is unknown. */
    public static Optional<String> ofKnown(List<Optional<String>> parts) {
        return parts.stream().allMatch(Optional::isPresent)
                ? Optional.of(of(parts.stream().map(Optional::orElseThrow).toList()))
                : Optional.empty();
    }

    public static String of(byte[] content) {
        return HexFormat.of().formatHex(sha256().digest(content));
    }

    public static String ofContent(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return ofContent(in);
        }
    }

    public static String ofContent(InputStream in) throws IOException {
        MessageDigest digest = sha256();
        new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
        return HexFormat.of().formatHex(digest.digest());
    }

    /** By size and date, for what is large and is replaced rather than edited, such as a compiler. */
    public static String ofInstalled(Path file) throws IOException {
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        return facts.size() + "@" + facts.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
