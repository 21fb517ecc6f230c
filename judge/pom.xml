<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gallop</groupId>
    <artifactId>gallop-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>gallop-judge</artifactId>
  <packaging>pom</packaging>
  <name>Gallop harness</name>

  <modules>
    <module>core</module>
    <module>spec</module>
    <module>search</module>
    <module>submit</module>
    <module>cli</module>
  </modules>

  <properties>
    <output.folder>target</output.folder>
    <archives.phase>package</archives.phase>
    <maven.compiler.release>17</maven.compiler.release>
    <gson.version>2.15.0</gson.version>
    <!-- Error Prone needs the exports in jvm.config when TypeCheckTest runs it, and a warm
         run needs java.lang open. -->
    <argLine>
      @../../.mvn/jvm.config -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
      --add-opens java.base/java.lang=ALL-UNNAMED
      -Djava.util.logging.config.file=../core/src/test/resources/logging.properties
    </argLine>
  </properties>

  <!-- Every module uses these two. -->
  <dependencies>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>3.18.0</version>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <executions>
            <!-- The helpers in gallop.testing serve the later modules too. Maven asks for this jar
                 even where tests are skipped. -->
            <execution>
              <id>test-helpers</id>
              <goals>
                <goal>test-jar</goal>
              </goals>
              <configuration>
                <skip>false</skip>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <configuration>
            <!-- Many tests wait for a process, so classes overlap. Each JVM runs one at a time, as
                 some swap System.in. -->
            <forkCount>3</forkCount>
            <runOrder>reversealphabetical</runOrder>
            <systemPropertyVariables>
              <gallop.cache>${project.basedir}/../target/cache</gallop.cache>
            </systemPropertyVariables>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- build.sh builds apart, so that an unchecked build never passes for a checked one. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <output.folder>target/quick</output.folder>
        <maven.test.skip>true</maven.test.skip>
        <archives.phase>none</archives.phase>
      </properties>
    </profile>
    <!-- The other tests of the harness are written with bash, signals and /dev. -->
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <test>Windows*Test</test>
        <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
        <it.test>WindowsIT</it.test>
      </properties>
    </profile>
  </profiles>
</project>
