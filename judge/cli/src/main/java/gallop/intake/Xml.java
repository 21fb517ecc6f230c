package gallop.intake;

import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of an XML file from outside. Reading one opens no other file and no address. */
record Xml(Element element) {
  static Xml read(Path file) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      // HUSTOJ's exports name a DTD, which is passed over. An external entity is an error.
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler()); // The usual one also prints each error.
      return new Xml(builder.parse(file.toFile()).getDocumentElement());
    } catch (SAXException | ParserConfigurationException e) {
      throw new SetupException(
          file, "cannot be read as XML (" + e.getMessage() + "); fix it, or export it again");
    }
  }

  /** The elements of this name at any depth below this one. */
  List<Xml> all(String name) {
    NodeList nodes = element.getElementsByTagName(name);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> new Xml((Element) nodes.item(i)))
        .toList();
  }

  /** The text of the first element of this name; empty if there is none. */
  String text(String name) {
    return all(name).stream().findFirst().map(Xml::text).orElse("").strip();
  }

  String text() {
    return element.getTextContent();
  }

  String attribute(String name) {
    return element.getAttribute(name);
  }
}
