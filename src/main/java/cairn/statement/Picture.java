package cairn.statement;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.support.message.Escaper;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/**
 * A picture of the problem's folder.
 *
 * @param path where it lies below the folder
 * @param name what it is called in a package: one word of ASCII that no other picture has, and the ending of its type
 */
record Picture(Path file, String path, String name, Type type) {
    /** Told by the first bytes, since an ending may lie. */
    enum Type {
        PNG("png", "image/png", "\\x89PNG"),
        JPEG("jpg", "image/jpeg", "\\xFF\\xD8\\xFF"),
        GIF("gif", "image/gif", "GIF8"),
        PDF("pdf", "application/pdf", "%PDF-"),
        SVG("svg", "image/svg+xml", "(?s)(\\xEF\\xBB\\xBF)?\\s*(?=<).*<svg");

        private final String ending;
        private final String media;
        private final String start;

        Type(String ending, String media, String start) {
            this.ending = ending;
            this.media = media;
            this.start = start;
        }
    }

    private static final int PREVIEW_PIXELS = 600;

    record Size(int width, int height) {}

    static Picture of(Path file, String path) throws IOException {
        String head;
        try (InputStream in = Files.newInputStream(file)) {
            head = new String(in.readNBytes(4096), ISO_8859_1);
        }
        Type type = Stream.of(Type.values())
                .filter(each -> Pattern.compile(each.start).matcher(head).lookingAt())
                .findFirst()
                .orElseThrow(() -> new IOException("it is not PNG, JPEG, GIF, SVG or PDF; save it as PNG"));
        // Judges take problem.pdf and solution.pdf for the whole text.
        if (path.matches("(?!(problem|solution)[.]pdf)[A-Za-z0-9][\\w-]{0,59}[.]" + type.ending)) {
            return new Picture(file, path, path, type);
        }
        String stem = FilenameUtils.getBaseName(path).replaceAll("[^A-Za-z0-9]+", "-");
        String word = stem.substring(0, Math.min(40, stem.length())) + "-"
                + DigestUtils.sha256Hex(path).substring(0, 8);
        return new Picture(file, path, word.replaceAll("^-+|-(?=-)", "") + "." + type.ending, type);
    }

    /** This picture, unless it has one of the types that {@code viewer} cannot show. */
    Picture shownBy(String viewer, Type... lacking) {
        if (List.of(lacking).contains(type)) {
            throw new UsageException(viewer + " cannot show the " + type + " picture " + Escaper.text(file.toString())
                    + "; save it as PNG or JPEG, which every format shows");
        }
        return this;
    }

    String base64() {
        return Base64.getEncoder().encodeToString(bytes());
    }

    String dataUri() {
        return "data:" + type.media + ";base64," + base64();
    }

    /** The same at about the width of a page, so that a photograph takes little room. */
    String preview() {
        if (file.toFile().length() < 100_000 || (type != Type.PNG && type != Type.JPEG)) {
            return dataUri();
        }
        Size size = size();
        int step = 1 + Math.max(size.width, size.height) / PREVIEW_PIXELS;
        BufferedImage small = read(reader -> {
            ImageReadParam sparsely = reader.getDefaultReadParam();
            sparsely.setSourceSubsampling(step, step, 0, 0);
            return reader.read(0, sparsely);
        });
        BufferedImage opaque = new BufferedImage(small.getWidth(), small.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = small.getRGB(0, 0, small.getWidth(), small.getHeight(), null, 0, small.getWidth());
        Arrays.setAll(pixels, i -> pixels[i] < 0 ? pixels[i] : -1);
        opaque.setRGB(0, 0, small.getWidth(), small.getHeight(), pixels, 0, small.getWidth());
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        Uncheck.run(() -> ImageIO.write(opaque, "jpg", jpeg));
        return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg.toByteArray());
    }

    /** In pixels, of a PNG or JPEG. */
    Size size() {
        return read(reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    private <T> T read(IOFunction<ImageReader, T> reading) {
        ImageReader reader = ImageIO.getImageReadersBySuffix(type.ending).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes()))) {
            reader.setInput(in);
            return reading.apply(reader);
        } catch (IOException e) {
            throw new JuryException("the picture " + Escaper.text(file.toString()) + " is damaged; save it again", e);
        } finally {
            reader.dispose();
        }
    }

    private byte[] bytes() {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw UsageException.of("read", file, e);
        }
    }
}
