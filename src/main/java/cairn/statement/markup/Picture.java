package cairn.statement.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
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
 * A picture file in the problem's folder.
 *
 * @param path the file's path relative to the folder
 * @param name the file name in a package: one unique ASCII word, with the extension of its type
 */
public record Picture(Path file, String path, String name, Type type) {
    /** An image format. It is detected from the file's first bytes, since the extension may be wrong. */
    public enum Type {
        PNG("png", "image/png", "\\x89PNG"),
        JPEG("jpg", "image/jpeg", "\\xFF\\xD8\\xFF"),
        GIF("gif", "image/gif", "GIF8"),
        BMP("bmp", "image/bmp", "BM"),
        WEBP("webp", "image/webp", "(?s)RIFF....WEBP"),
        PDF("pdf", "application/pdf", "%PDF-"),
        SVG("svg", "image/svg+xml", "(?s)(\\xEF\\xBB\\xBF)?\\s*(?=<).*<svg");

        private final String extension;
        private final String mediaType;
        private final String signature;

        Type(String extension, String mediaType, String signature) {
            this.extension = extension;
            this.mediaType = mediaType;
            this.signature = signature;
        }
    }

    private static final int PREVIEW_PIXELS = 600;

    record Size(int width, int height) {}

    public static Picture of(Path folder, Path file) throws IOException {
        String path = pathIn(folder, file);
        String head;
        try (InputStream in = Files.newInputStream(file)) {
            head = new String(in.readNBytes(4096), ISO_8859_1);
        }
        Type type = Lists.first(
                        List.of(Type.values()),
                        each -> Pattern.compile(each.signature).matcher(head).lookingAt())
                .orElseThrow(() -> new IOException("it is not PNG, JPEG, GIF, BMP, WebP, SVG or PDF; save it as PNG"));
        // Judges would take problem.pdf or solution.pdf for the whole statement or editorial.
        if (path.matches("(?!(problem|solution)[.]pdf)[A-Za-z0-9][\\w-]{0,59}[.]" + type.extension)) {
            return new Picture(file, path, path, type);
        }
        String stem = FileNames.safe(FilenameUtils.getBaseName(path).replace('_', '-'), "-");
        String uniqueStem = stem.substring(0, Math.min(40, stem.length())) + "-"
                + DigestUtils.sha256Hex(path).substring(0, 8);
        return new Picture(file, path, uniqueStem.replaceAll("^-+|-(?=-)", "") + "." + type.extension, type);
    }

    /** A picture that has no file of its own yet. It gets a temporary one, which is named for its bytes. */
    public static Picture of(byte[] bytes) throws IOException {
        Path folder = new TempDir().folder();
        return of(
                folder,
                Files.write(
                        folder.resolve("picture-" + DigestUtils.sha256Hex(bytes).substring(0, 8)), bytes));
    }

    /** A GIF's first frame, or a BMP, as a PNG. */
    public Picture asPng() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(this.<BufferedImage>read(reader -> reader.read(0)), "png", png);
        return of(png.toByteArray());
    }

    /** The path of a picture file relative to a problem's folder, with forward slashes. */
    public static String pathIn(Path folder, Path file) {
        return Folders.relative(
                folder.toAbsolutePath().normalize(), file.toAbsolutePath().normalize());
    }

    /** Returns this picture, or throws if it has one of the types that {@code viewer} cannot show. */
    public Picture requireSupportedBy(String viewer, Type... unsupported) {
        if (List.of(unsupported).contains(type)) {
            throw new UsageException(viewer + " cannot show the " + type + " picture " + Escaper.text(file.toString())
                    + "; save it as PNG or JPEG, which every format shows");
        }
        return this;
    }

    public String base64() {
        return Base64.getEncoder().encodeToString(bytes());
    }

    public String dataUri() {
        return "data:" + type.mediaType + ";base64," + base64();
    }

    /** A data URI of the picture reduced to about the width of a page, so that a photograph stays small. */
    public String preview() {
        if (file.toFile().length() < 100_000 || (type != Type.PNG && type != Type.JPEG)) {
            return dataUri();
        }
        Size size = size();
        int step = 1 + Math.max(size.width, size.height) / PREVIEW_PIXELS;
        BufferedImage small = read(reader -> {
            ImageReadParam subsampling = reader.getDefaultReadParam();
            subsampling.setSourceSubsampling(step, step, 0, 0);
            return reader.read(0, subsampling);
        });
        BufferedImage opaque = new BufferedImage(small.getWidth(), small.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = small.getRGB(0, 0, small.getWidth(), small.getHeight(), null, 0, small.getWidth());
        Arrays.setAll(pixels, i -> pixels[i] < 0 ? pixels[i] : -1);
        opaque.setRGB(0, 0, small.getWidth(), small.getHeight(), pixels, 0, small.getWidth());
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        Uncheck.run(() -> ImageIO.write(opaque, "jpg", jpeg));
        return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg.toByteArray());
    }

    /** The size of a PNG or JPEG, in pixels. */
    Size size() {
        return read(reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    private <T> T read(IOFunction<ImageReader, T> action) {
        ImageReader reader = ImageIO.getImageReadersBySuffix(type.extension).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes()))) {
            reader.setInput(in);
            return action.apply(reader);
        } catch (IOException e) {
            throw new JuryException("the picture " + Escaper.text(file.toString()) + " is damaged; save it again", e);
        } finally {
            reader.dispose();
        }
    }

    private byte[] bytes() {
        return DataFile.of(file).read(InputStream::readAllBytes);
    }
}
